//! O que leva um programa até quem o usa. Nada aqui é assunto do livro.
//!
//! | Pasta | O que tem | Onde roda |
//! |---|---|---|
//! | `portatil/` | o contrato `Aplicativo`, as teclas e os roteiros | em toda parte |
//! | `nativa/` | o terminal de verdade, com threads e sinais | fora do navegador |
//! | `pagina/` | a entrega de um programa a uma página | em toda parte |
//! | `cli/` | as opções, que escolhem como executar | em toda parte |

pub mod cli;
#[cfg(not(target_family = "wasm"))]
pub mod nativa;
pub mod pagina;
pub mod portatil;
