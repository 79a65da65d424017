//! Os testes do capítulo 34.

mod acoes;
#[path = "../../desafios/casos/apoio.rs"]
pub mod apoio;
mod estrategias;
mod historico;
mod programa;
