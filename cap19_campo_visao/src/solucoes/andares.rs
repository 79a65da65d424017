//! Desafio 19.6: a luz desce pelas escadas.

use cap12_mapa::{MapaMasmorra, Pos, Tile};

use crate::{CampoVisao, Visibilidade};

/// No andar do herói, e em cada um dos de baixo.
const RAIOS: [i32; 4] = [8, 4, 2, 1];

/// O que se vê e se lembra de cada andar.
#[derive(Clone, Debug)]
pub struct VisaoDeAndares {
    andares: Vec<(MapaMasmorra, CampoVisao)>,
}

impl VisaoDeAndares {
    /// Todos no escuro.
    pub fn new(mapas: Vec<MapaMasmorra>) -> Self {
        Self { andares: mapas.into_iter().map(|mapa| (mapa, CampoVisao::new())).collect() }
    }

    /// Recalcula o que vê o herói que está em `origem`, no andar de índice `andar_atual`.
    pub fn calcular(&mut self, andar_atual: usize, origem: Pos) {
        self.andares.iter_mut().for_each(|(_, campo)| campo.limpar());
        let mut fontes = vec![origem];
        for ((mapa, campo), raio) in self.andares.iter_mut().skip(andar_atual).zip(RAIOS) {
            for &fonte in &fontes {
                let mut facho = CampoVisao::new();
                facho.calcular_shadowcast(fonte, raio, mapa);
                facho.visiveis().iter().for_each(|pos| campo.marcar_visivel(pos));
            }
            fontes = campo
                .visiveis()
                .iter()
                .filter(|&pos| mapa.tile_em(pos) == Tile::EscadaDesce)
                .collect();
        }
    }

    /// O estado de uma casa de um andar.
    pub fn visibilidade(&self, andar: usize, pos: Pos) -> Visibilidade {
        self.andares
            .get(andar)
            .map_or(Visibilidade::Desconhecido, |(_, campo)| campo.visibilidade(pos))
    }
}
