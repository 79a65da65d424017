//! O que é igual no terminal, no navegador e nos testes.

pub mod aplicativo;
pub mod controle;
pub mod gesto;
pub mod tecla;
