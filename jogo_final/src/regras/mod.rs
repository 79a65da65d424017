//! As regras. Recebem uma [`Ordem`], mudam o estado e contam o que houve em [`Evento`]s. Não
//! conhecem teclas, telas, relógio nem o conteúdo do catálogo.

mod andar;
mod bolsa;
mod catalogo;
mod confusao;
mod conhecimento;
mod dificuldade;
mod estado;
mod evento;
mod fabricas;
mod golpes;
mod habilidade;
mod heroi;
mod historia;
mod item;
mod loja;
mod novidades;
mod observadores;
mod olhos;
mod ordem;
mod partida;
mod postura;
mod povoamento;
mod preparo;
mod rodada;
mod viagem;

pub use andar::Loja;
pub use catalogo::{Berco, Catalogo, Especie, Mente, PlanoDeAndar};
pub use conhecimento::{Avistada, Conhecimento, golpes_para_matar};
pub use dificuldade::Dificuldade;
pub use estado::Desfecho;
pub use evento::Evento;
pub use habilidade::Habilidade;
pub use heroi::{CAPACIDADE_DA_BOLSA, Heroi};
pub use historia::{Retrato, TURNOS_POR_CARGA};
pub use item::{Efeito, Genero, Item, Raridade};
pub use observadores::{Conquista, Linha, Observador, Tom};
pub use ordem::{Ordem, Recusa};
pub use partida::Partida;
pub use postura::Postura;
pub use preparo::Preparo;
pub use rodada::PORCENTO_DO_FOLEGO;
pub use viagem::{Destino, Parada, Viagem};
