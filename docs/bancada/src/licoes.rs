//! O que o cache do capítulo 19 e o culling dos slides poupam de verdade.

use std::hint::black_box;

use cap12_mapa::caminhos::a_estrela;
use cap12_mapa::{Estilo, Pos, Tamanho, TelaAscii};
use cap19_campo_visao::{CampoVisao, CampoVisaoComCache};
use tilemaps_camera::{Camera, TileMap};

use crate::mapas::cenarios;
use crate::medida::{Razoes, cabecalho, linha, revezar};

pub fn medir() -> Razoes {
    let [salas, ..] = cenarios();
    let passeio: Vec<Pos> = salas.casas[..10]
        .windows(2)
        .filter_map(|par| a_estrela(&salas.mapa, par[0], par[1], |_| true))
        .flatten()
        .collect();
    cabecalho(&["perguntas por passo", "sem cache (µs por passo)", "com cache", "% poupado"]);
    for perguntas in [1, 2, 10] {
        let origens = || passeio.iter().flat_map(|&pos| std::iter::repeat_n(pos, perguntas));
        let (mut campo, mut cache) = (CampoVisao::new(), CampoVisaoComCache::new());
        let tempos = revezar(&mut [
            &mut || {
                origens()
                    .for_each(|pos| black_box(&mut campo).calcular_shadowcast(pos, 8, &salas.mapa))
            },
            &mut || origens().for_each(|pos| _ = black_box(cache.calcular(pos, 8, &salas.mapa))),
        ]);
        relatar(&perguntas.to_string(), &tempos, passeio.len());
    }

    println!();
    cabecalho(&["mapa, numa vista de 23×16 tiles", "sem culling (µs)", "com culling", "% poupado"]);
    let camera = Camera::new(Tamanho::new(46, 16));
    for (colunas, linhas) in [(20, 15), (50, 30), (100, 50), (200, 80)] {
        let mut mapa =
            TileMap::new(Tamanho::new(colunas, linhas), 0).com_tiles_de(Tamanho::new(2, 1));
        mapa.tamanho().area().posicoes().for_each(|pos| mapa.definir_tile(pos, 1));
        let mut lotes = [mapa.tamanho().area(), mapa.faixa_visivel(&camera)].map(|faixa| {
            let (mut tela, mapa, camera) = (TelaAscii::new(camera.vista), &mapa, &camera);
            move || {
                _ = mapa.desenhar_faixa(faixa, black_box(&mut tela), camera, |_| {
                    ('#', Estilo::default())
                })
            }
        });
        relatar(
            &mapa.tamanho().to_string(),
            &revezar(&mut lotes.each_mut().map(|lote| lote as &mut dyn FnMut())),
            1,
        );
    }
    Vec::new()
}

fn relatar(caso: &str, tempos: &[f64], vezes: usize) {
    linha(
        caso,
        [tempos[0] / vezes as f64, tempos[1] / vezes as f64, 100.0 * (1.0 - tempos[1] / tempos[0])],
    );
}
