//! O que todo robô faz: lutar com quem aparece, descansar, explorar e descer.

use std::collections::{BTreeMap, BTreeSet};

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

/// Em que ponto da decisão um palpite é consultado.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Vez {
    AntesDeLutar,
    DepoisDeLutar,
    PorUltimo,
}

/// Se o palpite se cumpre sem sair do lugar.
fn eh_imediato(palpite: Palpite) -> bool {
    matches!(palpite, Palpite::Usar(_) | Palpite::Escolher(_))
}

pub struct Piloto {
    conduta: Conduta,
    andar: usize,
    exploracao: Viagem,
    ao_altar: Viagem,
    /// Depois de explorar tudo, o robô não volta atrás por um item que passou a caber na bolsa.
    saida: Option<Viagem>,
    turnos_atras_de: BTreeMap<Id, u32>,
    turnos_de_tocaia: u32,
    /// O turno da última decisão.
    turno: u64,
    /// O palpite de que veio a última ordem, se veio de um.
    seguindo: Option<Palpite>,
    /// Os palpites de usar ou de escolher que foram recusados neste turno.
    recusados: Vec<Palpite>,
    /// Os palpites de ir a algum lugar que foram recusados. Ficam para quando não houver mais o que fazer.
    adiados: Vec<Palpite>,
    /// As criaturas que recusaram um esbarrão.
    evitadas: BTreeSet<Id>,
    /// Quantas ordens do próprio robô foram recusadas neste andar.
    recusas: u32,
    /// Depois de uma dessas recusas, ele deixa passar um turno.
    vai_esperar: bool,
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
            turno: 0,
            seguindo: None,
            adiados: Vec::new(),
            evitadas: BTreeSet::new(),
            recusas: 0,
            vai_esperar: false,
            recusados: Vec::new(),
        }
    }

    /// Anota que a última ordem foi recusada, e diz se ainda há outra coisa a tentar.
    pub fn aceitar_a_recusa(&mut self, partida: &Partida, ordem: Ordem) -> bool {
        let estado = partida.estado();
        let esbarrada = match ordem {
            Ordem::Andar(direcao) => estado.quem_esta_em(estado.heroi().pos().vizinha(direcao)),
            _ => None,
        };
        // Se quem recusou só estava no caminho, o palpite continua bom.
        let era_o_destino = matches!(self.seguindo, Some(Palpite::IrACriatura(_)));
        if esbarrada.is_some() && !era_o_destino {
            self.seguindo = None;
        }
        match self.seguindo {
            Some(palpite) if eh_imediato(palpite) => self.recusados.push(palpite),
            Some(palpite) if self.adiados.contains(&palpite) => return false,
            Some(palpite) => self.adiados.push(palpite),
            None => {
                self.evitadas.extend(esbarrada);
                self.recusas += 1;
                self.vai_esperar = true;
            }
        }
        self.recusas <= PACIENCIA
    }

    /// Segue o primeiro palpite que é desta vez, e que o robô sabe cumprir.
    fn palpitar(&mut self, partida: &Partida, vez: Vez) -> Option<Ordem> {
        for palpite in (partida.catalogo.palpites)(partida.estado()) {
            if self.vez_de(palpite) != vez || self.recusados.contains(&palpite) {
                continue;
            }
            if let Some(ordem) = palpites::seguir(partida.conhecimento(), palpite) {
                self.seguindo = Some(palpite);
                // Um palpite pode abrir uma porta, e então há mais o que explorar.
                self.saida = None;
                return Some(ordem);
            }
        }
        None
    }

    fn vez_de(&self, palpite: Palpite) -> Vez {
        if eh_imediato(palpite) {
            Vez::AntesDeLutar
        } else if self.adiados.contains(&palpite) {
            Vez::PorUltimo
        } else {
            Vez::DepoisDeLutar
        }
    }

    pub fn decidir(&mut self, partida: &Partida) -> Ordem {
        if self.andar != partida.andar() {
            *self = Self { andar: partida.andar(), ..Self::new(self.conduta) };
        }
        let sabe = partida.conhecimento();
        let conduta = self.conduta;
        self.seguindo = None;
        if self.turno != partida.turno() {
            self.turno = partida.turno();
            self.recusados.clear();
        }
        if self.vai_esperar {
            self.vai_esperar = false;
            return Ordem::Esperar;
        }
        let mut criaturas = sabe.inimigas();
        criaturas.extend(sabe.criaturas_ocultas().into_iter().filter(Avistada::esta_cacando));
        criaturas.retain(|criatura| !self.evitadas.contains(&criatura.id));
        let esquiva = conduta.se_esquiva.then(|| tatica::esquivar(sabe, &criaturas)).flatten();
        let ordem = esquiva
            .or_else(|| tatica::sair_do_fogo(sabe))
            .or_else(|| self.palpitar(partida, Vez::AntesDeLutar))
            .or_else(|| conduta.esperto.then(|| tatica::socorrer(sabe, &criaturas)).flatten())
            .or_else(|| {
                conduta.esperto.then(|| tatica::derrubar_um_braseiro(sabe, &criaturas)).flatten()
            })
            .or_else(|| self.lutar(sabe, &criaturas))
            .or_else(|| conduta.esperto.then(|| compras::arrumar_se(sabe, conduta)).flatten())
            .or_else(|| self.palpitar(partida, Vez::DepoisDeLutar))
            .or_else(|| sabe.recuperando_folego().then_some(Ordem::Esperar))
            .or_else(|| self.espreitar(sabe, &criaturas))
            .or_else(|| self.acender(sabe, Lanterna::Vela))
            .or_else(|| self.avancar(sabe))
            .or_else(|| self.palpitar(partida, Vez::PorUltimo));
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
