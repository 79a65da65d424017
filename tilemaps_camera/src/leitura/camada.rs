//! O que sai da leitura de um arquivo.

use crate::{IdTile, Ponto, TileMap};

/// No Tiled, os quatro bits altos de um tile dizem como ele está espelhado ou girado.
pub(super) const BITS_DO_ID: IdTile = 0x0FFF_FFFF;

/// Uma camada de tiles de um arquivo.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camada {
    /// Os tiles.
    pub mapa: TileMap,
    /// O fator de parallax em cada eixo; 1 é andar com o mundo.
    pub parallax: Ponto,
    /// Se o autor a deixou à mostra.
    pub visivel: bool,
}

impl Camada {
    /// Uma camada visível, que anda com o mundo.
    pub fn new(mapa: TileMap) -> Self {
        Self { mapa, parallax: Ponto::new(1.0, 1.0), visivel: true }
    }
}
