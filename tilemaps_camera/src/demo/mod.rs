//! A demonstração: um voo em tempo real sobre uma paisagem.

mod cena;
mod de_longe;
mod efeitos;
mod estado;
mod paisagem;
mod voo;

pub use voo::{Voo, demonstracao};
