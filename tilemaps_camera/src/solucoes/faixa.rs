//! Desafio T.1: a faixa exata de tiles visíveis.

use cap12_mapa::Retangulo;

use crate::{Camera, TileMap};

/// As colunas e linhas de tiles que a câmera mostra.
pub fn faixa_exata(mapa: &TileMap, camera: &Camera) -> Retangulo {
    let (tile, grade, alcance) = (mapa.tamanho_do_tile(), mapa.tamanho(), camera.alcance());
    let (x, largura) = no_eixo(camera.posicao.x, alcance.x, tile.largura, grade.largura);
    let (y, altura) = no_eixo(camera.posicao.y, alcance.y, tile.altura, grade.altura);
    Retangulo::new(x, y, largura, altura)
}

/// O primeiro tile e quantos são. Arredondar para fora é o que não deixa escapar meio tile.
fn no_eixo(inicio: f64, alcance: f64, lado: i32, total: i32) -> (i32, i32) {
    let primeiro = ((inicio / f64::from(lado)).floor() as i32).clamp(0, total);
    let depois_do_ultimo = (((inicio + alcance) / f64::from(lado)).ceil() as i32).clamp(0, total);
    (primeiro, depois_do_ultimo - primeiro)
}
