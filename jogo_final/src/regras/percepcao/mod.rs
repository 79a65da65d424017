//! O que o herói vê, sabe e pode prever. Nada aqui muda a partida.

mod avistada;
mod conhecimento;
mod forca;
mod luz;
mod olhos;
mod viagem;

pub use avistada::Avistada;
pub use conhecimento::Conhecimento;
pub use forca::SEM_FOLEGO;
pub use luz::{chance_de_acordar, pontaria};
pub use olhos::Olhos;
pub use viagem::{Destino, Parada, Viagem};
