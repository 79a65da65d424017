//! Uma casa da grade.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ErroDeValor;

/// Uma posição. A origem é o canto superior esquerdo, e `y` cresce para baixo, como no terminal.
///
/// ```
/// use cap12_mapa::{Direcao, Pos};
///
/// let aqui = Pos::new(3, 3);
/// assert_eq!(aqui.vizinha(Direcao::Norte), Pos::new(3, 2));
/// assert_eq!(aqui.distancia(Pos::new(5, 4)), 3);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
#[doc(alias = "Point")]
pub struct Pos {
    /// A coluna.
    pub x: i32,
    /// A linha.
    pub y: i32,
}

impl Pos {
    /// A posição da coluna `x`, linha `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// A distância de Manhattan: quantos passos separam as duas casas em campo aberto.
    pub fn distancia(self, outra: Self) -> i32 {
        (self.x - outra.x).abs() + (self.y - outra.y).abs()
    }
}

impl Add for Pos {
    type Output = Self;

    fn add(self, outra: Self) -> Self {
        Self::new(self.x + outra.x, self.y + outra.y)
    }
}

impl Sub for Pos {
    type Output = Self;

    fn sub(self, outra: Self) -> Self {
        Self::new(self.x - outra.x, self.y - outra.y)
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Pos {
    type Err = ErroDeValor;

    fn from_str(texto: &str) -> Result<Self, ErroDeValor> {
        let erro = || ErroDeValor::new("escreva coluna e linha, como em 3,7");
        let numero = |parte: &str| parte.trim().parse().map_err(|_| erro());
        let (x, y) = texto.split_once(',').ok_or_else(erro)?;
        Ok(Self::new(numero(x)?, numero(y)?))
    }
}
