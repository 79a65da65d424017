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
mod mira;
mod painel;
mod saguao;
mod teclas;
mod viagens;

pub use jogo::Jogo;
