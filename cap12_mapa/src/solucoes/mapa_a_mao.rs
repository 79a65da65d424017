//! Desafio 15.1: um mapa feito com laços.

use crate::{MapaMasmorra, Pos, Sala, Tile};

/// O mapa, com o corredor na linha dada.
pub fn construir(corredor: i32) -> MapaMasmorra {
    let mut mapa = MapaMasmorra::new(20, 15, Tile::Parede);
    for x in 1..=18 {
        mapa.definir_tile(Pos::new(x, corredor), Tile::Chao);
    }
    let de_cima = Sala::new(11, corredor - 4, 7, 3);
    let de_baixo = Sala::new(2, corredor + 2, 7, 3);
    for (sala, parede) in [(de_cima, corredor - 1), (de_baixo, corredor + 1)] {
        sala.escavar(&mut mapa);
        mapa.definir_tile(Pos::new(sala.centro().x, parede), Tile::Porta);
    }
    mapa.definir_tile(de_cima.centro(), Tile::EscadaDesce);
    mapa
}
