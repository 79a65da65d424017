//! O que todo robô faz: lutar com quem aparece, descansar, explorar e descer.

use std::collections::BTreeMap;

use cap12_mapa::Direcao;
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;

use super::conduta::Conduta;
use super::{compras, palpites, tatica};
use crate::regras::{Avistada, Conhecimento, Destino, Ordem, Palpite, Partida, Viagem};

/// Quantos turnos se gastam com uma criatura sem acertá-la, antes de deixá-la para lá.
const PACIENCIA: u32 = 40;
/// Quantos turnos se espera por um caçador que não aparece.
const TOCAIA: u32 = 5;
/// A esta distância de quem dorme, a vela já o acordaria.
const DISTANCIA_DO_SONO: i32 = 4;

pub struct Piloto {
    conduta: Conduta,
    andar: usize,
    exploracao: Viagem,
    ao_altar: Viagem,
    /// Depois de explorar tudo, o robô não volta atrás por um item que passou a caber na bolsa.
    saida: Option<Viagem>,
    turnos_atras_de: BTreeMap<Id, u32>,
    turnos_de_tocaia: u32,
    /// O turno em que se pensou por último, e o palpite que se seguiu nele, se algum.
    ultima_decisao: (u64, Option<Palpite>),
    /// Os que foram recusados neste turno.
    recusados: Vec<Palpite>,
}

impl Piloto {
    pub fn new(conduta: Conduta) -> Self {
        Self {
            conduta,
            andar: 0,
            exploracao: Viagem::new(Destino::Exploracao),
            ao_altar: Viagem::new(Destino::Altar),
            saida: None,
            turnos_atras_de: BTreeMap::new(),
            turnos_de_tocaia: 0,
            ultima_decisao: (0, None),
            recusados: Vec::new(),
        }
    }

    /// Depois de uma recusa: se a ordem vinha de um palpite, ele é deixado de lado, e vale tentar outra.
    pub fn desistir(&mut self) -> bool {
        let palpite = self.ultima_decisao.1.take();
        self.recusados.extend(palpite);
        palpite.is_some()
    }

    /// O primeiro dos palpites que se pode seguir: dos de usar algo, ou dos de ir a algum lugar.
    fn palpitar(&mut self, partida: &Partida, de_usar: bool) -> Option<Ordem> {
        let mut todos = (partida.catalogo.palpites)(partida.estado());
        todos.retain(|um| {
            matches!(um, Palpite::Usar(_) | Palpite::Escolher(_)) == de_usar
                && !self.recusados.contains(um)
        });
        let (palpite, ordem) = todos
            .into_iter()
            .find_map(|um| Some((um, palpites::seguir(partida.conhecimento(), um)?)))?;
        // Um palpite pode abrir uma porta, e então há mais o que explorar.
        (self.ultima_decisao.1, self.saida) = (Some(palpite), None);
        Some(ordem)
    }

    pub fn decidir(&mut self, partida: &Partida) -> Ordem {
        if self.andar != partida.andar() {
            *self = Self { andar: partida.andar(), ..Self::new(self.conduta) };
        }
        let (sabe, conduta) = (partida.conhecimento(), self.conduta);
        if std::mem::replace(&mut self.ultima_decisao, (partida.turno(), None)).0 != partida.turno()
        {
            self.recusados.clear();
        }
        let mut criaturas = sabe.inimigas();
        criaturas.extend(sabe.criaturas_ocultas().into_iter().filter(Avistada::esta_cacando));
        let esquiva = conduta.se_esquiva.then(|| tatica::esquivar(sabe, &criaturas)).flatten();
        let ordem = esquiva
            .or_else(|| tatica::sair_do_fogo(sabe))
            .or_else(|| self.palpitar(partida, true))
            .or_else(|| conduta.esperto.then(|| tatica::socorrer(sabe, &criaturas)).flatten())
            .or_else(|| {
                conduta.esperto.then(|| tatica::derrubar_um_braseiro(sabe, &criaturas)).flatten()
            })
            .or_else(|| self.lutar(sabe, &criaturas))
            .or_else(|| conduta.esperto.then(|| compras::arrumar_se(sabe, conduta)).flatten())
            .or_else(|| self.palpitar(partida, false))
            .or_else(|| sabe.recuperando_folego().then_some(Ordem::Esperar))
            .or_else(|| self.espreitar(sabe, &criaturas))
            .or_else(|| self.acender(sabe, Lanterna::Vela))
            .or_else(|| self.avancar(sabe));
        match ordem {
            Some(Ordem::Andar(lado)) if conduta.se_esquiva && cai_na_marca(sabe, lado) => {
                Ordem::Esperar
            }
            // O fogo passa; basta esperar.
            Some(Ordem::Andar(lado))
                if !sabe.passo_ataca(lado)
                    && tatica::esta_em_chamas(sabe, sabe.ficha.pos().vizinha(lado)) =>
            {
                Ordem::Esperar
            }
            ordem => ordem.unwrap_or(Ordem::Esperar),
        }
    }

    /// A ordem de trocar para a luz `desejada`, se o robô pode escolher, ou para a única que usa.
    fn acender(&self, sabe: Conhecimento, desejada: Lanterna) -> Option<Ordem> {
        let luz = self.conduta.luz.unwrap_or(desejada);
        (luz != sabe.heroi.lanterna && sabe.catalogo.luz_fixa.is_none())
            .then_some(Ordem::Acender(luz))
    }

    fn ainda_vale(&self, criatura: &Avistada) -> bool {
        self.turnos_atras_de.get(&criatura.id) < Some(&PACIENCIA)
    }

    /// Enfrenta quem está acordado.
    fn lutar(&mut self, sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
        let distancia = |criatura: &Avistada| criatura.ficha.pos().distancia(sabe.ficha.pos());
        let acordadas = criaturas.iter().filter(|criatura| {
            // Ninguém puxa briga ferido.
            let quer_briga = criatura.esta_cacando() || !sabe.recuperando_folego();
            !criatura.esta_dormindo()
                && quer_briga
                && (distancia(criatura) == 1 || self.ainda_vale(criatura))
        });
        let Some(presa) = acordadas.min_by_key(|criatura| (distancia(criatura), criatura.ficha.hp))
        else {
            return self.ficar_de_tocaia(sabe);
        };
        self.turnos_de_tocaia = 0;
        let passo = sabe.passo_contra(presa);
        let alcanca = passo.is_some_and(|passo| sabe.passo_ataca(passo));
        let turnos = self.turnos_atras_de.entry(presa.id).or_default();
        *turnos = if alcanca { 0 } else { *turnos + 1 };
        let cansou_de_esperar = turnos.is_multiple_of(3);

        if let Some(tiro) = sabe.tiro_em(presa) {
            *turnos = 0;
            return Some(tiro);
        }
        if self.conduta.esperto {
            // Trocar de luz custa um turno: de graça, enquanto a presa vem; senão, só numa luta longa.
            let vale_a_luz = !alcanca || presa.ficha.hp > 6 * sabe.dano_em(presa);
            let jogada = (presa.esta_cacando() && vale_a_luz)
                .then(|| self.acender(sabe, luz_de_luta(sabe, presa)))
                .flatten()
                .or_else(|| tatica::disparar(sabe, criaturas))
                .or_else(|| tatica::golpear(sabe, presa));
            if jogada.is_some() {
                return jogada;
            }
            // A um passo de alcançá-la, quem espera dá o primeiro golpe.
            let vem_ai =
                presa.esta_cacando() && !presa.perde_a_vez() && presa.ficha.hp_acima_de(30);
            if !alcanca && distancia(presa) == 2 && vem_ai && !cansou_de_esperar {
                return Some(Ordem::Defender);
            }
        }
        // Por uma briga não se pisa em perigo.
        let arriscado =
            |&passo: &Direcao| !alcanca && sabe.eh_perigosa(sabe.ficha.pos().vizinha(passo));
        passo.filter(|passo| !arriscado(passo)).map(Ordem::Andar)
    }

    /// Algo vem aí, ainda fora da vista: é melhor recebê-lo parado, de luz acesa ou de guarda erguida.
    fn ficar_de_tocaia(&mut self, sabe: Conhecimento) -> Option<Ordem> {
        if !sabe.em_combate() {
            self.turnos_de_tocaia = 0;
            return None;
        }
        self.turnos_de_tocaia += 1;
        let luz = sabe.heroi.lanterna.max(Lanterna::Vela);
        (self.conduta.esperto && self.turnos_de_tocaia <= TOCAIA)
            .then(|| self.acender(sabe, luz).unwrap_or(Ordem::Defender))
    }

    /// Vai até quem dorme, com a menor luz possível. Um chefe fica para quando não houver mais nada.
    fn espreitar(&mut self, sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
        let ocultas = sabe.criaturas_ocultas();
        let distancia = |criatura: &Avistada| criatura.ficha.pos().distancia(sabe.ficha.pos());
        let presas = criaturas.iter().chain(&ocultas).filter(|criatura| {
            criatura.esta_dormindo() && self.ainda_vale(criatura) && !criatura.especie.chefe
        });
        let presa = presas.min_by_key(|criatura| distancia(criatura))?;
        *self.turnos_atras_de.entry(presa.id).or_default() += 1;
        let passo = sabe.passo_contra(presa)?;
        let apagar = !sabe.passo_ataca(passo) && distancia(presa) <= DISTANCIA_DO_SONO;
        apagar.then(|| self.acender(sabe, Lanterna::Nada)).flatten().or(Some(Ordem::Andar(passo)))
    }

    fn avancar(&mut self, sabe: Conhecimento) -> Option<Ordem> {
        if self.conduta.esperto
            && let Some(direcao) = self.ao_altar.proximo_passo(sabe)
        {
            return Some(Ordem::Andar(direcao));
        }
        if self.saida.is_none() {
            if let Some(direcao) = self.exploracao.proximo_passo(sabe) {
                return Some(Ordem::Andar(direcao));
            }
            let destino = if self.conduta.esperto { Destino::Loja } else { Destino::Escada };
            self.saida = Some(Viagem::new(destino));
        }
        let viagem = self.saida.as_mut()?;
        if let Some(direcao) = viagem.proximo_passo(sabe) {
            return Some(Ordem::Andar(direcao));
        }
        if viagem.destino == Destino::Loja {
            *viagem = Viagem::new(Destino::Escada);
            return self.avancar(sabe);
        }
        if sabe.na_escada() {
            return Some(Ordem::Descer);
        }
        // Sem escada e sem mais nada a fazer, resta insistir em quem ficou para trás.
        self.turnos_atras_de.clear();
        // E olhar de novo, porque um terreno pode ter mudado.
        self.saida.take_if(|_| !sabe.catalogo.terrenos.is_empty());
        let ocultas = sabe.criaturas_ocultas();
        let chefe = ocultas.iter().find(|criatura| criatura.especie.chefe)?;
        sabe.passo_contra(chefe).map(Ordem::Andar)
    }
}

/// A tocha ou, contra um chefe, a luz mais forte que houver.
fn luz_de_luta(sabe: Conhecimento, presa: &Avistada) -> Lanterna {
    let a_mais_forte = sabe.heroi.luzes.last().copied().filter(|_| presa.especie.chefe);
    a_mais_forte.unwrap_or(Lanterna::Tocha).max(sabe.heroi.lanterna)
}

fn cai_na_marca(sabe: Conhecimento, lado: Direcao) -> bool {
    !sabe.passo_ataca(lado) && sabe.esta_ameacada(sabe.ficha.pos().vizinha(lado))
}
