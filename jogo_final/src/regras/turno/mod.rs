//! O turno, enquanto é jogado. Comece por `rodada.rs`; cada um dos outros arquivos dá à [`Rodada`]
//! os métodos de um assunto.

mod acoes;
mod bolsa;
mod chao;
mod condicoes;
mod criaturas;
mod dano;
mod efeitos;
mod escolhas;
mod furtividade;
mod lados;
mod loja;
mod morte;
mod reacoes;
mod rodada;
mod tempo;
mod usos;

pub use rodada::{Mudancas, Rodada};
