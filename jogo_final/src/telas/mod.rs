//! As telas: de teclas a ordens, e do que o herói sabe a quadros.

mod diario;
mod em_partida;
mod enquadramento;
mod intencoes;
mod itens;
mod janelas;
mod jogo;
mod lampejo;
mod lista;
mod mapa;
mod menus;
pub(crate) mod nome;
mod numeros;
mod painel;
mod quadro;
mod recados;
mod recordes;
mod regioes;
mod teclas;

pub use jogo::Jogo;
