//! Cavernas por autômato celular: cada casa imita a maioria das vizinhas.

use crate::caminhos::maior_regiao;
use crate::{MapaMasmorra, Retangulo, Sorte, Tile};

const PORCENTO_DE_ROCHA: i32 = 43;
const ALISAMENTOS: usize = 4;
/// A maior gruta deve ter ao menos esta parte do mapa.
const PORCENTO_DE_GRUTA: usize = 30;
const TENTATIVAS: usize = 8;

pub(super) fn cavar(mapa: &mut MapaMasmorra, sorte: &mut Sorte) {
    let rocha = mapa.clone();
    let miolo = mapa.area().com_margem(-1);
    for _ in 0..TENTATIVAS {
        for pos in miolo.posicoes() {
            let tile = if sorte.chance(PORCENTO_DE_ROCHA) { Tile::Parede } else { Tile::Chao };
            mapa.definir_tile(pos, tile);
        }
        for _ in 0..ALISAMENTOS {
            alisar(mapa, miolo);
        }
        if maior_regiao(mapa).len() * 100 >= miolo.casas() * PORCENTO_DE_GRUTA {
            return;
        }
    }
    // Num mapa muito estreito o autômato fecha tudo; o passeio sempre abre caminho.
    *mapa = rocha;
    super::passeio::cavar(mapa, sorte);
}

/// Vira parede a casa que tem 5 paredes ou mais no seu quadrado de 3×3.
fn alisar(mapa: &mut MapaMasmorra, miolo: Retangulo) {
    let antes = mapa.clone();
    for pos in miolo.posicoes() {
        let paredes = Retangulo::ao_redor(pos, 1).posicoes().filter(|&p| antes.eh_opaco(p)).count();
        mapa.definir_tile(pos, if paredes >= 5 { Tile::Parede } else { Tile::Chao });
    }
}
