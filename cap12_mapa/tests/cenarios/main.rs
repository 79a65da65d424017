//! Os testes do capítulo 12.

mod caminhos;
mod comandos;
mod geradores;
mod programa;
mod tela;
