//! Desafio 15.3: teleportes.

use crate::{Direcao, MapaMasmorra, Pos, Sorte};

/// Um mapa em que algumas casas mandam o herói para longe.
#[derive(Clone, Debug)]
pub struct MapaComTeleportes {
    mapa: MapaMasmorra,
    teleportes: Vec<Pos>,
}

impl MapaComTeleportes {
    /// O mapa, com teleportes nestas casas.
    pub fn new(mapa: MapaMasmorra, teleportes: Vec<Pos>) -> Self {
        Self { mapa, teleportes }
    }

    /// Como a casa aparece.
    pub fn glifo(&self, pos: Pos) -> char {
        if self.teleportes.contains(&pos) { '◆' } else { self.mapa.tile_em(pos).glifo() }
    }

    /// Onde vai parar quem está em `origem` e dá um passo.
    pub fn andar(&self, origem: Pos, direcao: Direcao, sorte: &mut Sorte) -> Pos {
        let destino = origem.vizinha(direcao);
        if !self.mapa.eh_passavel(destino) {
            return origem;
        }
        if !self.teleportes.contains(&destino) {
            return destino;
        }
        let saidas: Vec<Pos> =
            self.mapa.passaveis().filter(|pos| !self.teleportes.contains(pos)).collect();
        sorte.escolher(&saidas).copied().unwrap_or(destino)
    }
}
