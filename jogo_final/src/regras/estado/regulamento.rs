//! As escolhas que valem para a partida inteira.

use serde::{Deserialize, Serialize};

use super::dificuldade::Dificuldade;

/// A parte do preparo que vale do começo ao fim.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Regulamento {
    pub semente: u64,
    pub dificuldade: Dificuldade,
    pub treino: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub em_mapa_proprio: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dia: Option<u32>,
}
