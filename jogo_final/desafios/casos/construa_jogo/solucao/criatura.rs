//> 6
//! Quem mora na masmorra.

use cap12_mapa::Pos;
use serde::{Deserialize, Serialize}; //+ 12
//> 7

//- 10 use super::mentes::{Lobo, Mente, Zumbi};
use super::mentes::{Lobo, Mente, Rei, Zumbi}; //+ 10
//<

//- 12 #[derive(Clone)] //+ 11
#[derive(Clone, Serialize, Deserialize)] //+ 12
pub struct Criatura {
    pub nome: String,
    pub letra: char,
    pub pos: Pos,
    pub hp: i32,
    pub ataque: i32,
    pub mente: Box<dyn Mente>, //+ 7
    //> 10
    /// A experiência que o herói ganha ao vencer esta criatura.
    pub xp: i32,
    //<
}

impl Criatura {
    /// O bestiário: a criatura que cada letra representa, num mapa desenhado ou sorteado.
    pub fn da_letra(letra: char, pos: Pos) -> Option<Self> {
        match letra {
            'z' => Some(Self {
                nome: "zumbi".to_string(),
                letra,
                pos,
                hp: 7,
                ataque: 2,
                mente: Box::new(Zumbi), //+ 7
                xp: 5, //+ 10
            }),
            //> 7
            'l' => Some(Self {
                nome: "lobo".to_string(),
                letra,
                pos,
                hp: 9,
                ataque: 3,
                mente: Box::new(Lobo::Dormindo),
                xp: 8, //+ 10
            }),
            //<
            //> 10
            'R' => Some(Self {
                nome: "rei".to_string(),
                letra,
                pos,
                hp: 40,
                ataque: 3,
                mente: Box::new(Rei::Dormindo),
                xp: 0,
            }),
            //<
            _ => None,
        }
    }
}
