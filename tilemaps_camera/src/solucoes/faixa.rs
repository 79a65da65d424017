//! Desafio T.1: a faixa exata de tiles visíveis.

use cap12_mapa::Retangulo;

use crate::{Camera, TileMap};

/// As colunas e linhas de tiles que a câmera mostra.
pub fn faixa_exata(mapa: &TileMap, camera: &Camera) -> Retangulo {
    let tile = mapa.tamanho_do_tile();
    let grade = mapa.tamanho();
    let alcance = camera.alcance();
    let (x, largura) = no_eixo(camera.posicao.x, alcance.x, tile.largura, grade.largura);
    let (y, altura) = no_eixo(camera.posicao.y, alcance.y, tile.altura, grade.altura);
    Retangulo::new(x, y, largura, altura)
}

/// Num dos eixos, o primeiro tile visível e quantos tiles aparecem.
fn no_eixo(inicio: f64, alcance: f64, lado: i32, total: i32) -> (i32, i32) {
    // O começo arredonda para baixo, e o fim, para cima: um tile cortado pela borda também conta.
    let primeiro = (inicio / f64::from(lado)).floor() as i32;
    let depois_do_ultimo = ((inicio + alcance) / f64::from(lado)).ceil() as i32;
    // A câmera pode mostrar um pedaço de fora do mapa, onde não há tiles.
    let primeiro = primeiro.clamp(0, total);
    let depois_do_ultimo = depois_do_ultimo.clamp(0, total);
    (primeiro, depois_do_ultimo - primeiro)
}
