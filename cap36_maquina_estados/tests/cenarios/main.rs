//! Os testes do capítulo 36.

#[path = "../../desafios/casos/apoio.rs"]
pub mod apoio;
mod encontros;
mod fortaleza;
mod programa;
mod transicoes;
