//! A demonstração: um voo em tempo real sobre uma paisagem.

mod cena;
mod efeitos;
mod paisagem;
mod voo;

pub use voo::{Voo, demonstracao};
