//! Desafio 19.6: a luz desce pelas escadas.

use cap12_mapa::{MapaMasmorra, Pos, Tile};

use crate::{CampoVisao, Visibilidade};

/// O raio da luz no andar do herói e em cada um dos três andares abaixo dele.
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
        for (_, campo) in &mut self.andares {
            campo.limpar();
        }
        // No andar do herói, a luz sai do próprio herói.
        let mut fontes = vec![origem];
        for ((mapa, campo), raio) in self.andares.iter_mut().skip(andar_atual).zip(RAIOS) {
            for &fonte in &fontes {
                // Cada fonte usa um campo só seu, porque um cálculo apaga a luz do anterior.
                let mut facho = CampoVisao::new();
                facho.calcular_shadowcast(fonte, raio, mapa);
                for pos in facho.visiveis().iter() {
                    campo.marcar_visivel(pos);
                }
            }
            // No andar de baixo, a luz sai das escadas que ficaram iluminadas neste.
            fontes = campo
                .visiveis()
                .iter()
                .filter(|&pos| mapa.tile_em(pos) == Tile::EscadaDesce)
                .collect();
        }
    }

    /// O estado de uma casa de um andar.
    pub fn visibilidade(&self, andar: usize, pos: Pos) -> Visibilidade {
        match self.andares.get(andar) {
            Some((_, campo)) => campo.visibilidade(pos),
            None => Visibilidade::Desconhecido,
        }
    }
}
