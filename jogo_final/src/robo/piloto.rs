//! O que todo robô faz: lutar com quem aparece, descansar, explorar e descer.

mod luta;
mod luz;

use std::collections::{BTreeMap, BTreeSet};

use cap12_mapa::Direcao;
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;

use super::conduta::Conduta;
use super::{compras, palpites, tatica};
use crate::regras::{Avistada, Conhecimento, Destino, Ordem, Palpite, Partida, Viagem};

/// Quantos turnos se gastam com uma criatura sem acertá-la, antes de deixá-la para lá.
const PACIENCIA: u32 = 40;
/// Quantos turnos se descansa num andar. Sem um limite, o robô ficaria para sempre onde os inimigos
/// que chegam lhe tiram o mesmo que o descanso devolve.
const DESCANSO_POR_ANDAR: u32 = 600;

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
    turnos_de_descanso: u32,
    /// Se neste andar já só falta a escada, ou o chefe.
    ja_explorou: bool,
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
            turnos_de_descanso: 0,
            ja_explorou: false,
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
        let ordem = self.primeira_ordem_que_serve(partida, &criaturas).unwrap_or(Ordem::Esperar);
        // O golpe anunciado e o fogo passam logo: é melhor esperar do que pisar neles.
        if let Ordem::Andar(lado) = ordem
            && self.eh_passo_arriscado(sabe, lado)
        {
            return Ordem::Esperar;
        }
        ordem
    }

    /// As prioridades do robô, da mais urgente à menos. Cada `or_else` só roda se as tentativas
    /// anteriores não deram nenhuma ordem.
    fn primeira_ordem_que_serve(
        &mut self,
        partida: &Partida,
        criaturas: &[Avistada],
    ) -> Option<Ordem> {
        let sabe = partida.conhecimento();
        self.sair_do_perigo(sabe, criaturas)
            .or_else(|| self.palpitar(partida, Vez::AntesDeLutar))
            .or_else(|| self.usar_um_truque(sabe, criaturas))
            .or_else(|| self.lutar(sabe, criaturas))
            .or_else(|| self.arrumar_se(sabe))
            .or_else(|| self.palpitar(partida, Vez::DepoisDeLutar))
            .or_else(|| self.descansar(sabe))
            .or_else(|| self.espreitar(sabe, criaturas))
            .or_else(|| self.acender(sabe, luz::para_explorar(sabe)))
            .or_else(|| self.avancar(sabe))
            .or_else(|| self.palpitar(partida, Vez::PorUltimo))
    }

    fn sair_do_perigo(&self, sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
        if self.conduta.se_esquiva
            && let Some(esquiva) = tatica::esquivar(sabe, criaturas)
        {
            return Some(esquiva);
        }
        tatica::sair_do_fogo(sabe)
    }

    fn usar_um_truque(&self, sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
        if !self.conduta.esperto {
            return None;
        }
        tatica::golpear_o_chefe_adormecido(sabe, criaturas)
            .or_else(|| tatica::escapar_da_morte(sabe, criaturas))
            .or_else(|| tatica::derrubar_um_braseiro(sabe, criaturas))
    }

    fn arrumar_se(&self, sabe: Conhecimento) -> Option<Ordem> {
        if !self.conduta.esperto {
            return None;
        }
        compras::arrumar_se(sabe, self.conduta)
    }

    /// Descansa no escuro, onde ninguém o vê de longe .
    fn descansar(&mut self, sabe: Conhecimento) -> Option<Ordem> {
        if !sabe.recuperando_folego() || self.turnos_de_descanso >= DESCANSO_POR_ANDAR {
            return None;
        }
        self.turnos_de_descanso += 1;
        Some(self.acender(sabe, Lanterna::Nada).unwrap_or(Ordem::Esperar))
    }

    /// Se o passo leva ao fogo, ou a uma casa marcada de que este robô se esquivaria.
    fn eh_passo_arriscado(&self, sabe: Conhecimento, lado: Direcao) -> bool {
        if sabe.passo_ataca(lado) {
            return false;
        }
        let casa = sabe.ficha.pos().vizinha(lado);
        let cai_na_marca = self.conduta.se_esquiva && sabe.esta_ameacada(casa);
        cai_na_marca || tatica::esta_em_chamas(sabe, casa)
    }

    /// A ordem de trocar para a luz `desejada`, se o robô pode escolher, ou para a única que usa.
    fn acender(&self, sabe: Conhecimento, desejada: Lanterna) -> Option<Ordem> {
        let luz = self.conduta.luz.unwrap_or(desejada);
        if luz == sabe.heroi.lanterna || sabe.catalogo.luz_fixa.is_some() {
            return None;
        }
        Some(Ordem::Acender(luz))
    }

    /// Vai ao altar, explora o andar, passa pela loja e desce, nesta ordem.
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
            self.ja_explorou = true;
            return self.avancar(sabe);
        }
        if sabe.na_escada() {
            return Some(Ordem::Descer);
        }
        // Sem escada e sem mais nada a fazer, resta insistir em quem ficou para trás.
        self.turnos_atras_de.clear();
        // Um terreno pode ter mudado e aberto um caminho, e por isso vale explorar de novo.
        if !sabe.catalogo.terrenos.is_empty() {
            self.saida = None;
        }
        let ocultas = sabe.criaturas_ocultas();
        let chefe = ocultas.iter().find(|criatura| criatura.especie.chefe)?;
        sabe.passo_contra(chefe).map(Ordem::Andar)
    }
}
