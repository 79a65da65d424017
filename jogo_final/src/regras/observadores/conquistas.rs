//! As conquistas: marcos que as estatísticas alcançam conforme escutam os eventos.

use serde::{Deserialize, Serialize};

use super::Estatisticas;

const OURO_DO_CACADOR: i64 = 300;
const ABATES_DO_EXTERMINADOR: i64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Conquista {
    #[serde(rename = "primeira_vitoria")]
    PrimeiroSangue,
    CacadorDeTesouros,
    Exterminador,
    MatadorDeDragoes,
}

impl Conquista {
    pub const TODAS: [Self; 4] =
        [Self::PrimeiroSangue, Self::CacadorDeTesouros, Self::Exterminador, Self::MatadorDeDragoes];

    pub fn nome(self) -> &'static str {
        match self {
            Self::PrimeiroSangue => "Primeiro Sangue",
            Self::CacadorDeTesouros => "Caçador de Tesouros",
            Self::Exterminador => "Exterminador",
            Self::MatadorDeDragoes => "Matador de Dragões",
        }
    }

    pub fn exigencia(self) -> String {
        match self {
            Self::PrimeiroSangue => "derrotar uma criatura".into(),
            Self::CacadorDeTesouros => format!("achar {OURO_DO_CACADOR} moedas"),
            Self::Exterminador => format!("derrotar {ABATES_DO_EXTERMINADOR} criaturas"),
            Self::MatadorDeDragoes => "derrotar o dragão".into(),
        }
    }

    pub fn foi_alcancada(self, estatisticas: &Estatisticas) -> bool {
        match self {
            Self::PrimeiroSangue => estatisticas.abates >= 1,
            Self::CacadorDeTesouros => estatisticas.ouro_achado >= OURO_DO_CACADOR,
            Self::Exterminador => estatisticas.abates >= ABATES_DO_EXTERMINADOR,
            Self::MatadorDeDragoes => estatisticas.dragoes >= 1,
        }
    }
}
