//! Coordenadas do mundo, que ao contrário das da tela têm fração.

use cap12_mapa::Pos;

/// Um ponto do mundo.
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

/// Arredonda para baixo: `as i32` sozinho poria −0,5 e 0,5 na mesma casa. A folga impede que um
/// 2,9999999999 nascido de uma divisão caia na casa errada, e o limite, que as contas estourem.
pub(crate) fn piso(valor: f64) -> i32 {
    (valor + 1e-7).floor().clamp(-1e9, 1e9) as i32
}
