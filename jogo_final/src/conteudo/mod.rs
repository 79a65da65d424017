//! O que existe na masmorra. É aqui que se acrescenta uma criatura, um item, uma habilidade, uma
//! relíquia ou um andar, e aqui que se mexe para equilibrar o jogo.

mod andares;
mod bestiario;
mod itens;
mod mentes;
mod reliquias;
mod tecnicas;

use std::borrow::Cow;

use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::panico::{CHANCE_PADRAO, Confuso, TURNOS_PADRAO};

pub use mentes::{anunciar, formas};

use crate::regras::Catalogo;

/// As criaturas, os itens e os andares do jogo.
pub static CATALOGO: Catalogo = Catalogo {
    especies: Cow::Borrowed(bestiario::ESPECIES),
    itens: Cow::Borrowed(itens::ITENS),
    tecnicas: Cow::Borrowed(tecnicas::TECNICAS),
    reliquias: reliquias::RELIQUIAS,
    andares: Cow::Borrowed(andares::ANDARES),
    bolsa_inicial: &[itens::POCAO, itens::FACA],
    rei: 'K',
    dragao: 'D',
    confusao: || MaquinaEstados::new(Confuso::new(TURNOS_PADRAO, CHANCE_PADRAO)),
};
