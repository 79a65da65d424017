//! Coordenadas do mundo, que ao contrário das da tela têm fração.

use std::ops::{Add, Mul, Sub};

use cap12_mapa::Pos;

/// Um ponto do mundo, ou o deslocamento de um ponto a outro. As contas valem para os dois eixos de
/// uma vez:
///
/// ```
/// use tilemaps_camera::Ponto;
///
/// let aqui = Ponto::new(2.0, 1.0);
/// let ali = Ponto::new(10.0, 4.0);
/// let meio_do_caminho = aqui + (ali - aqui) * 0.5;
/// assert_eq!(meio_do_caminho, Ponto::new(6.0, 2.5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ponto {
    /// Cresce para a direita.
    pub x: f64,
    /// Cresce para baixo.
    pub y: f64,
}

impl Ponto {
    /// O ponto `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// A casa em que o ponto cai.
    pub fn casa(self) -> Pos {
        Pos::new(piso(self.x), piso(self.y))
    }

    pub(crate) fn eh_finito(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl From<Pos> for Ponto {
    fn from(pos: Pos) -> Self {
        Self::new(pos.x.into(), pos.y.into())
    }
}

impl Add for Ponto {
    type Output = Self;

    fn add(self, outro: Self) -> Self {
        Self::new(self.x + outro.x, self.y + outro.y)
    }
}

impl Sub for Ponto {
    type Output = Self;

    fn sub(self, outro: Self) -> Self {
        Self::new(self.x - outro.x, self.y - outro.y)
    }
}

impl Mul<f64> for Ponto {
    type Output = Self;

    fn mul(self, fator: f64) -> Self {
        Self::new(self.x * fator, self.y * fator)
    }
}

/// Arredonda para baixo: `as i32` sozinho poria −0,5 e 0,5 na mesma casa. A folga impede que um
/// 2,9999999999 nascido de uma divisão caia na casa errada, e o limite, que as contas estourem.
pub(crate) fn piso(valor: f64) -> i32 {
    (valor + 1e-7).floor().clamp(-1e9, 1e9) as i32
}
