//! Desafio 19.3: o campo de visão pintado pela distância.

use cap12_mapa::{MapaMasmorra, Pos};

use crate::CampoVisao;

/// O glifo da faixa em que cai uma distância.
pub fn glifo_da_distancia(distancia: i32) -> char {
    match distancia {
        ..=2 => '█',
        3..=4 => '▓',
        5..=8 => '▒',
        _ => '░',
    }
}

/// O mapa inteiro, pintado.
pub fn mapa_de_densidade(mapa: &MapaMasmorra, campo: &CampoVisao, heroi: Pos) -> String {
    mapa.area().desenho(|pos| {
        if pos == heroi {
            '@'
        } else if !campo.esta_visivel(pos) {
            ' '
        } else if mapa.eh_passavel(pos) {
            glifo_da_distancia(heroi.distancia(pos))
        } else {
            mapa.tile_em(pos).glifo()
        }
    })
}
