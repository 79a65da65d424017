//! O terminal de verdade. Só este módulo conhece o crossterm.

pub mod diferenca;
mod emprestimo;
mod entrada;
#[doc(hidden)]
pub mod espera;
mod fontes;
pub mod linhas;
#[cfg(unix)]
mod suspensao;
#[cfg(unix)]
mod teclado_unix;
#[cfg(any(not(unix), test))]
mod teclado_windows;
pub mod tela_cheia;
