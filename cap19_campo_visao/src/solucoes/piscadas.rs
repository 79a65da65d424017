//! Desafio 19.4: o que acaba de entrar na vista pisca.

use cap12_mapa::{MapaMasmorra, Pos, Tile};

use crate::{CampoVisao, ConjuntoPos};

/// Compara cada turno com o anterior.
#[derive(Clone, Debug, Default)]
pub struct Piscadas {
    /// As casas visíveis no turno anterior. É `None` antes do primeiro turno.
    anteriores: Option<ConjuntoPos>,
    novas: ConjuntoPos,
}

impl Piscadas {
    /// Antes do primeiro turno.
    pub fn new() -> Self {
        Self::default()
    }

    /// Recebe o campo de visão deste turno.
    pub fn atualizar(&mut self, campo: &CampoVisao, mapa: &MapaMasmorra) {
        // No primeiro turno não há com o que comparar, e nada pisca.
        if let Some(anteriores) = &self.anteriores {
            let eh_nova = |&pos: &Pos| mapa.tile_em(pos) == Tile::Chao && !anteriores.contem(pos);
            self.novas = campo.visiveis().iter().filter(eh_nova).collect();
        }
        self.anteriores = Some(campo.visiveis().clone());
    }

    /// Se a casa pisca neste turno.
    pub fn pisca(&self, pos: Pos) -> bool {
        self.novas.contem(pos)
    }
}
