//! As regras. Recebem uma [`Ordem`], mudam o estado e contam o que houve em [`Evento`]s. Não
//! conhecem teclas, telas, relógio nem o conteúdo do catálogo.

mod andar;
mod atencao;
mod avistada;
mod bolsa;
mod catalogo;
mod chao;
mod condicoes;
mod confusao;
mod conhecimento;
mod criaturas;
mod dificuldade;
mod efeitos;
pub(crate) mod enfeites;
mod estado;
mod evento;
mod fabricas;
mod forca;
mod furtividade;
mod golpes;
mod heroi;
mod historia;
mod item;
mod lados;
mod loja;
mod luz;
mod novidades;
mod observadores;
mod olhos;
mod ordem;
mod partida;
mod pecas;
mod perguntas;
mod povoamento;
mod preparo;
mod reacoes;
mod rodada;
mod tempo;
mod viagem;

pub use atencao::Atencao;
pub use avistada::Avistada;
pub use catalogo::*;
pub use conhecimento::Conhecimento;
pub use dificuldade::Dificuldade;
pub use estado::{Desfecho, Estado};
pub use evento::{Coisa, Evento, Meio, Quem};
pub use fabricas::FabricaInimigo;
pub use forca::SEM_FOLEGO;
pub use heroi::{ALTURA_DA_PILHA, CAPACIDADE_DA_BOLSA, Heroi, Jogada};
pub use historia::{Retrato, TURNOS_POR_CARGA};
pub use item::{Efeito, Genero, Item, Pilha, empilhar};
pub use luz::{chance_de_acordar, pontaria};
pub use observadores::{Estatisticas, Linha, Observador, Tom};
pub use ordem::{Habilidade, Ordem, Recusa};
pub use partida::Partida;
pub use povoamento::{cavar, planta_do_desenho};
pub use preparo::{MAXIMO_DE_CRIATURAS, Preparo};
pub use rodada::Rodada;
pub use viagem::{Destino, Parada, Viagem};

/// Uma regra da receita pode pedir qualquer número. Acima deste, a partida salva não abriria.
const MAIOR_NUMERO: i32 = 1_000_000;
