//! A demonstração: um voo em tempo real sobre uma paisagem.

mod paisagem;
mod voo;

pub use voo::Voo;
