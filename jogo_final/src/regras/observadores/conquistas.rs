//! As conquistas: marcos que as estatísticas alcançam conforme escutam os eventos.

use serde::{Deserialize, Serialize};

use super::Estatisticas;

const OURO_DO_CACADOR: i64 = 300;
const ABATES_DO_EXTERMINADOR: i64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Conquista {
    PrimeiraVitoria,
    CacadorDeTesouros,
    Exterminador,
}

impl Conquista {
    pub const TODAS: [Self; 3] =
        [Self::PrimeiraVitoria, Self::CacadorDeTesouros, Self::Exterminador];

    pub fn nome(self) -> &'static str {
        match self {
            Self::PrimeiraVitoria => "Primeira Vitória",
            Self::CacadorDeTesouros => "Caçador de Tesouros",
            Self::Exterminador => "Exterminador",
        }
    }

    pub fn exigencia(self) -> String {
        match self {
            Self::PrimeiraVitoria => "derrotar uma criatura".into(),
            Self::CacadorDeTesouros => format!("achar {OURO_DO_CACADOR} moedas"),
            Self::Exterminador => format!("derrotar {ABATES_DO_EXTERMINADOR} criaturas"),
        }
    }

    pub fn foi_alcancada(self, estatisticas: &Estatisticas) -> bool {
        match self {
            Self::PrimeiraVitoria => estatisticas.abates >= 1,
            Self::CacadorDeTesouros => estatisticas.ouro_achado >= OURO_DO_CACADOR,
            Self::Exterminador => estatisticas.abates >= ABATES_DO_EXTERMINADOR,
        }
    }
}
