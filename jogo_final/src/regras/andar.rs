//! Um andar em jogo.

use std::collections::BTreeMap;

use cap12_mapa::Pos;
use cap19_campo_visao::ConjuntoPos;
use cap34_strategy_command::{Id, Mundo};
use serde::{Deserialize, Serialize};

use super::atencao::Condicao;
use super::item::Item;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Andar {
    /// O mapa, o herói, as criaturas e a sorte.
    pub mundo: Mundo,
    /// As casas que o herói já viu.
    pub memoria: ConjuntoPos,
    pub objetos: Objetos,
}

/// O que há no andar e o mundo do capítulo 34 não conhece.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Objetos {
    pub no_chao: Vec<ItemNoChao>,
    pub loja: Option<Loja>,
    #[serde(default)]
    pub altar: Option<Altar>,
    /// Quem não está aqui está acordado e distraído.
    #[serde(default)]
    pub condicoes: BTreeMap<Id, Condicao>,
}

impl Objetos {
    pub fn deixar(&mut self, pos: Pos, item: Item) {
        self.no_chao.push(ItemNoChao::new(pos, item));
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemNoChao {
    pub pos: Pos,
    pub item: Item,
    /// O que o herói largou, ele só pega de novo se pedir.
    pub largado: bool,
}

impl ItemNoChao {
    pub fn new(pos: Pos, item: Item) -> Self {
        Self { pos, item, largado: false }
    }
}

/// A banca do mercador. Pisa-se nela, de modo que nunca fecha um corredor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loja {
    pub pos: Pos,
    pub estoque: Vec<Item>,
}

/// Onde se escolhe uma relíquia. Depois da escolha, ele some.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Altar {
    pub pos: Pos,
    /// Os nomes das relíquias.
    pub ofertas: Vec<String>,
}
