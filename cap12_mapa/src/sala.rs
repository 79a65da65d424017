//! Uma sala retangular.

use crate::{MapaMasmorra, Pos, Retangulo, Tile};

/// O chão de uma sala, sem as paredes em volta.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sala {
    area: Retangulo,
}

impl Sala {
    /// A sala cujo chão começa em `x`, `y`.
    pub const fn new(x: i32, y: i32, largura: i32, altura: i32) -> Self {
        Self { area: Retangulo::new(x, y, largura, altura) }
    }

    /// As casas do chão.
    pub fn area(self) -> Retangulo {
        self.area
    }

    /// A casa do meio, de onde partem os corredores.
    pub fn centro(self) -> Pos {
        self.area.centro()
    }

    /// Abre a sala no mapa.
    pub fn escavar(self, mapa: &mut MapaMasmorra) {
        self.area.posicoes().for_each(|pos| mapa.definir_tile(pos, Tile::Chao));
    }
}
