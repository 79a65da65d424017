//! O turno, enquanto é jogado. Comece por `rodada.rs`; cada um dos outros arquivos dá à [`Rodada`]
//! os métodos de um assunto.
//!
//! | Uma regra nova sobre | Vai em |
//! |---|---|
//! | uma ordem do jogador, ou as etapas do turno | `rodada.rs` |
//! | andar, esbarrar e descer a escada | `passos.rs` |
//! | quanto um dano tira, e o que uma morte rende | `dano.rs`, `morte.rs` |
//! | itens, habilidades e o mercador | `bolsa.rs`, `usos.rs`, `loja.rs` |
//! | a vez de uma criatura, e o resultado da ação dela | `criaturas.rs`, `acoes.rs` |
//! | quem nota o herói, e quem luta contra quem | `furtividade.rs`, `lados.rs` |
//! | condições, terrenos e perguntas | `condicoes.rs`, `chao.rs`, `escolhas.rs` |
//! | o descanso e as recargas | `tempo.rs` |
//! | o que uma receita pode pedir, e quando ela é chamada | `efeitos.rs`, `reacoes.rs` |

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
mod passos;
mod reacoes;
mod rodada;
mod tempo;
mod usos;

pub use rodada::{Mudancas, Rodada};
