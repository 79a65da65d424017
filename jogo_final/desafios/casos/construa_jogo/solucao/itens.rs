//> 8
//! O que se acha, o que se carrega, e os motivos por que algo pode ser recusado.

use std::fmt;
//> 12

use serde::{Deserialize, Serialize};
//<

const LUGARES_NA_BOLSA: usize = 3;
pub const PRECO_DE_VENDA: i32 = 5; //+ 9

//- 12 #[derive(Clone, Copy, PartialEq)]
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)] //+ 12
pub enum Item {
    Pocao,
    Espada,
}

impl Item {
    pub fn nome(self) -> &'static str {
        match self {
            Self::Pocao => "poção",
            Self::Espada => "espada",
        }
    }
}

/// O que pode haver no chão. O ouro não é um `Item`, e por isso nunca ocupa um lugar na bolsa.
//- 12 #[derive(Clone, Copy, PartialEq)]
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)] //+ 12
pub enum Achado {
    Ouro,
    Item(Item),
    Loja, //+ 9
}

impl Achado {
    pub fn letra(self) -> char {
        match self {
            Self::Ouro => '$',
            Self::Item(Item::Pocao) => '!',
            Self::Item(Item::Espada) => '/',
            Self::Loja => '&', //+ 9
        }
    }

    pub fn da_letra(letra: char) -> Option<Self> {
        match letra {
            '$' => Some(Self::Ouro),
            '!' => Some(Self::Item(Item::Pocao)),
            '/' => Some(Self::Item(Item::Espada)),
            '&' => Some(Self::Loja), //+ 9
            _ => None,
        }
    }
}

//- 11 #[derive(Default)]
//- 12 #[derive(Clone, Default)] //+ 11
#[derive(Clone, Default, Serialize, Deserialize)] //+ 12
pub struct Bolsa {
    pub ouro: i32,
    pub itens: Vec<Item>,
    pub empunha_espada: bool,
}

impl Bolsa {
    pub fn guardar(&mut self, item: Item) -> Result<(), Recusa> {
        if self.itens.len() >= LUGARES_NA_BOLSA {
            return Err(Recusa::BolsaCheia);
        }
        self.itens.push(item);
        Ok(())
    }
}

/// Por que algo não pode ser feito. As regras só escolhem o motivo. A frase de cada motivo fica no
/// `Display`, logo abaixo.
pub enum Recusa {
    BolsaCheia,
    LugarVazio,
    SemFeridas,
    JaArmado,
    //> 9
    ForaDaLoja,
    FaltaOuro,
    //<
}

impl fmt::Display for Recusa {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let frase = match self {
            Self::BolsaCheia => "A bolsa está cheia.",
            Self::LugarVazio => "Não há nada aí.",
            Self::SemFeridas => "Você não está ferido.",
            Self::JaArmado => "Você já tem uma espada na mão.",
            //> 9
            Self::ForaDaLoja => "Aqui não há loja.",
            Self::FaltaOuro => "Falta ouro.",
            //<
        };
        f.write_str(frase)
    }
}
