//! As frases que o jogador já leu.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// As últimas frases, da mais antiga à mais nova.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diario(pub VecDeque<Linha>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Linha {
    pub turno: u64,
    pub texto: String,
    pub tom: Tom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tom {
    Neutro,
    Bom,
    Alerta,
    Ruim,
}
