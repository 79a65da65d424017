//! A demonstração: uma arena em que se anda para a frente e para trás no tempo.

mod arena;
mod cenario;
mod lance;
mod paineis;
mod pilhas;
mod troca;

pub use arena::Arena;
pub use cenario::{demonstracao, povoar};
