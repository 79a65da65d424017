//! Desafio T.3: o minimapa.

use cap12_mapa::{Pos, Retangulo, Tamanho};

use crate::{Camera, TileMap};

/// O mapa em miniatura, com a vista marcada.
pub fn minimapa(mapa: &TileMap, camera: &Camera, bloco: i32) -> String {
    // Cada casa do minimapa resume um quadrado de `bloco` por `bloco` tiles.
    let tiles_de = |casa: Pos| Retangulo::new(casa.x * bloco, casa.y * bloco, bloco, bloco);
    let faixa = mapa.faixa_visivel(camera);
    let na_vista = |casa| tiles_de(casa).intersecao(faixa).casas() > 0;
    let ocupado = |pos| mapa.tile_em(pos).is_some_and(|tile| tile != mapa.vazio());

    let glifo = |casa: Pos| {
        // A borda da vista são as casas dela que têm alguma vizinha do lado de fora.
        let na_borda = na_vista(casa) && !casa.vizinhas().into_iter().all(na_vista);
        if na_borda {
            '+'
        } else if tiles_de(casa).posicoes().any(ocupado) {
            '#'
        } else {
            '.'
        }
    };

    // A divisão arredonda para cima: um bloco incompleto também ganha a sua casa.
    let reduzir = |lado: i32| (lado + bloco - 1) / bloco;
    let Tamanho { largura, altura } = mapa.tamanho();
    Retangulo::new(0, 0, reduzir(largura), reduzir(altura)).desenho(glifo)
}
