//! Desafio 34.8: uma estratégia feita de fases.

use cap12_mapa::{Pos, Sorte};
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, IAAgressiva, IACovardia, Rota, Situacao};

const TURNOS_DE_RONDA: u32 = 3;
const TURNOS_DE_ATAQUE: u32 = 5;
const LIMITE_DO_MEDO: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Fase {
    Ronda,
    Ataque,
}

/// Ronda, ataca e, ferida, foge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IACompostaAgressiva {
    rota: Rota,
    fase: Fase,
    /// Quantos turnos faltam para poder mudar de fase.
    faltam: u32,
}

impl IACompostaAgressiva {
    /// Começa a ronda por estes pontos.
    pub fn new(rota: Vec<Pos>) -> Self {
        Self { rota: Rota::new(rota), fase: Fase::Ronda, faltam: TURNOS_DE_RONDA }
    }
}

#[typetag::serde(name = "34.8.composta")]
impl EstrategiaIa for IACompostaAgressiva {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.eu.hp_abaixo_de(LIMITE_DO_MEDO) {
            return IACovardia::new(LIMITE_DO_MEDO).decidir(situacao, sorte);
        }
        if self.faltam == 0 {
            if situacao.ve_alvo() {
                self.fase = Fase::Ataque;
                self.faltam = TURNOS_DE_ATAQUE;
            } else if self.fase == Fase::Ataque {
                self.fase = Fase::Ronda;
                self.faltam = TURNOS_DE_RONDA;
            }
        }
        // A ronda continua enquanto o herói não aparece. Nesse caso, a contagem fica em zero.
        self.faltam = self.faltam.saturating_sub(1);
        match self.fase {
            Fase::Ronda => self.rota.seguir(situacao, sorte),
            Fase::Ataque => IAAgressiva.decidir(situacao, sorte),
        }
    }
}
