//! Os testes do capítulo 19.

mod caches;
mod nevoa;
mod programa;
mod visao;

use cap12_mapa::{MapaMasmorra, Pos, Sorte, Tile};
use cap19_campo_visao::CampoVisao;

/// Um mapa de paredes e vidros salpicados.
fn mapa_sorteado(sorte: &mut Sorte, largura: i32, altura: i32) -> MapaMasmorra {
    let mut mapa = MapaMasmorra::new(largura, altura, Tile::Chao);
    let densidade = sorte.entre(1, 6).pow(2);
    for pos in mapa.area().posicoes() {
        if sorte.chance(densidade) {
            mapa.definir_tile(
                pos,
                if sorte.chance(90) { Tile::Parede } else { Tile::ParedeTransparente },
            );
        }
    }
    mapa
}

fn vista_de(origem: Pos, raio: i32, mapa: &MapaMasmorra) -> CampoVisao {
    let mut campo = CampoVisao::new();
    campo.calcular_shadowcast(origem, raio, mapa);
    campo
}
