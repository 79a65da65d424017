//! O que o herói vê, sabe e pode prever. Nada aqui muda a partida.
//!
//! | Uma regra nova sobre | Vai em |
//! |---|---|
//! | o que uma tela ou um robô pode perguntar | `conhecimento.rs` |
//! | de quais criaturas o herói sabe, e o que sabe delas | `criaturas.rs`, `avistada.rs` |
//! | o campo de visão, e o efeito de cada luz | `olhos.rs`, `luz.rs` |
//! | em quem um golpe pega, e com que força | `forca.rs` |
//! | por onde se vai, e quando uma viagem para | `caminho.rs`, `viagem.rs` |

mod avistada;
mod caminho;
mod conhecimento;
mod criaturas;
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
