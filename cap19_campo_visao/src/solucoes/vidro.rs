//! Desafio 19.2: o que só se vê através do vidro.

use cap12_mapa::{MapaMasmorra, Pos, Tile};

use crate::{CampoVisao, Visibilidade};

/// Os três estados do capítulo, e mais um.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nitidez {
    /// Nunca foi vista.
    Desconhecido,
    /// Já foi vista.
    Explorado,
    /// Está à vista, mas só através de vidro.
    PeloVidro,
    /// Está à vista, sem nada no meio.
    Visivel,
}

/// Um campo de visão que sabe o que há entre o herói e cada casa.
#[derive(Clone, Debug)]
pub struct VisaoComVidro {
    raio: i32,
    real: CampoVisao,
    /// O que se veria se o vidro fosse parede.
    direta: CampoVisao,
}

impl VisaoComVidro {
    /// Tudo no escuro, com uma luz deste raio.
    pub fn new(raio: i32) -> Self {
        Self { raio, real: CampoVisao::new(), direta: CampoVisao::new() }
    }

    /// Recalcula o que se vê de `origem`.
    pub fn calcular(&mut self, origem: Pos, mapa: &MapaMasmorra) {
        let mut emparedado = mapa.clone();
        for pos in mapa.area().posicoes() {
            if mapa.tile_em(pos) == Tile::ParedeTransparente {
                emparedado.definir_tile(pos, Tile::Parede);
            }
        }
        self.real.calcular_shadowcast(origem, self.raio, mapa);
        self.direta.calcular_shadowcast(origem, self.raio, &emparedado);
    }

    /// O estado de uma casa.
    pub fn nitidez(&self, pos: Pos) -> Nitidez {
        match self.real.visibilidade(pos) {
            Visibilidade::Visivel if self.direta.esta_visivel(pos) => Nitidez::Visivel,
            Visibilidade::Visivel => Nitidez::PeloVidro,
            Visibilidade::Explorado => Nitidez::Explorado,
            Visibilidade::Desconhecido => Nitidez::Desconhecido,
        }
    }
}
