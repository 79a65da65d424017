//! As ferramentas dos nossos próprios testes.

pub mod guia;
pub mod programa;
pub mod propriedades;
mod telas;
