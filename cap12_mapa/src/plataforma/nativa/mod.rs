//! O terminal de verdade. Só este módulo conhece o crossterm.

pub mod diferenca;
mod emprestimo;
mod entrada;
pub mod linhas;
pub mod tela_cheia;
