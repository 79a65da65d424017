//! O passeio aleatório: um mineiro bêbado cava por onde cambaleia.

use crate::{Direcao, MapaMasmorra, Sorte, Tile};

const PORCENTO_DE_CHAO: usize = 40;
/// A chance de virar a cada passo. Quanto menor, mais túneis; com 100, sai um borrão só.
const CHANCE_DE_VIRAR: i32 = 45;

pub(super) fn cavar(mapa: &mut MapaMasmorra, sorte: &mut Sorte) {
    let miolo = mapa.area().com_margem(-1);
    let mut por_cavar = miolo.casas() * PORCENTO_DE_CHAO / 100;
    let mut mineiro = miolo.centro();
    let mut rumo = Direcao::Leste;

    while por_cavar > 0 {
        if !mapa.eh_passavel(mineiro) {
            mapa.definir_tile(mineiro, Tile::Chao);
            por_cavar -= 1;
        }
        if sorte.chance(CHANCE_DE_VIRAR) {
            rumo = sorte.escolher(&Direcao::TODAS).copied().unwrap_or(rumo);
        }
        if miolo.contem(mineiro.vizinha(rumo)) {
            mineiro = mineiro.vizinha(rumo);
        }
    }
}
