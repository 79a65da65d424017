//! O palco do capítulo 34 serve também a este.

#[path = "../../../cap34_strategy_command/desafios/casos/apoio.rs"]
mod palco;

pub use palco::*;

/// Um corredor em U: as duas pontas da esquerda não se veem.
pub const EM_U: &str = "X........\n########.\n@........";

/// Os estados por que o duelo passa em tantos turnos, separados por espaços.
pub fn estados(duelo: &mut Duelo, turnos: usize) -> String {
    duelo.acompanhar(turnos, Duelo::estado).join(" ")
}
