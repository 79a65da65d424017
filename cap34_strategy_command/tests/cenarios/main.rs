//! Os testes do capítulo 34.

mod acoes;
mod estrategias;
mod historico;
mod programa;
