//! As condições que alguém tem agora.

use cap34_strategy_command::Id;
use serde::{Deserialize, Serialize};

/// Uma condição em alguém.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EmCurso {
    pub quem: Id,
    pub nome: String,
    /// Por quantas vezes dele ela ainda vale.
    pub turnos: i32,
}
