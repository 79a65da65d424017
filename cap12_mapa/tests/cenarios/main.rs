//! Os testes do capítulo 12.

mod caminhos;
mod comandos;
mod geradores;
mod leitura;
mod programa;
mod quadro_de_texto;
mod tela;
mod visor;
