//! As telas: de teclas a ordens, e do que o herói sabe a quadros.

mod ajuda;
mod bolsa;
mod diario;
mod enquadramento;
mod fim;
mod janelas;
mod jogo;
mod lista;
mod mapa;
mod mesa;
mod painel;
mod saguao;
mod teclas;

pub use jogo::Jogo;
