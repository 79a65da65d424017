//! Os casos e a cena do desafio T.1.

use cap12_mapa::{Cor, Pos, Retangulo, Sorte, Tamanho};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto, TileMap};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::faixa_exata;

pub const DESAFIO: Desafio = Desafio { numero: "T.1", casos: CASOS, cena };

/// A faixa de um mapa de 30×20 tiles de 8×4, numa vista de 80×24. Vazia, é `None`.
fn conferir(x: f64, y: f64, zoom: f64, esperada: Option<[i32; 4]>) {
    let mapa = TileMap::new(Tamanho::new(30, 20), 0).com_tiles_de(Tamanho::new(8, 4));
    let mut camera = Camera::new(Tamanho::new(80, 24));
    camera.posicao = Ponto::new(x, y);
    camera.definir_zoom(zoom);
    let faixa = Some(faixa_exata(&mapa, &camera)).filter(|faixa| faixa.casas() > 0);
    let o_que = format!("30×20 tiles de 8×4, vista de 80×24, câmera em ({x}, {y}), zoom {zoom}");
    igual(
        faixa,
        esperada.map(|[x, y, largura, altura]| Retangulo::new(x, y, largura, altura)),
        o_que,
    );
}

const CASOS: &[Caso] = &[
    Caso("o tile que só encosta na borda não entra", || {
        conferir(0.0, 0.0, 1.0, Some([0, 0, 10, 6]));
        conferir(16.0, 12.0, 1.0, Some([2, 3, 10, 6]));
    }),
    Caso("uma nesga de tile já entra", || {
        conferir(16.25, 12.25, 1.0, Some([2, 3, 11, 7]));
        conferir(15.75, 11.75, 1.0, Some([1, 2, 11, 7]));
        conferir(16.00002, 11.99998, 1.0, Some([2, 2, 11, 7]));
        conferir(15.99998, 12.00002, 1.0, Some([1, 3, 11, 7]));
    }),
    Caso("o zoom muda quantos tiles cabem", || {
        conferir(16.0, 12.0, 2.0, Some([2, 3, 5, 3]));
        conferir(16.0, 12.0, 0.5, Some([2, 3, 20, 12]));
        conferir(16.0, 12.0, 1.5, Some([2, 3, 7, 4]));
        conferir(20.0, 15.0, 16.0, Some([2, 3, 2, 2]));
    }),
    Caso("a faixa não sai do mapa", || {
        conferir(-20.0, -6.0, 1.0, Some([0, 0, 8, 5]));
        conferir(200.0, 70.0, 1.0, Some([25, 17, 5, 3]));
        conferir(-9.0, -9.0, 0.125, Some([0, 0, 30, 20]));
    }),
    Caso("longe do mapa, a faixa é vazia", || {
        conferir(-80.0, 0.0, 1.0, None);
        conferir(0.0, 80.0, 1.0, None);
        conferir(240.0, 0.0, 1.0, None);
        conferir(0.0, -24.0, 1.0, None);
        conferir(-500.0, -500.0, 1.0, None);
        conferir(500.0, 500.0, 1.0, None);
        conferir(-79.5, 79.5, 1.0, Some([0, 19, 1, 1]));
    }),
    Caso("vale para qualquer mapa, tile e vista, e o tremor não conta", || {
        for mut sorte in (0..200).map(Sorte::new) {
            let [grade, tile, vista] =
                [12, 7, 30].map(|ate| Tamanho::new(sorte.entre(1, ate), sorte.entre(1, ate)));
            let [x, y] = [(); 2].map(|()| f64::from(sorte.entre(-60, 120)) / 4.0);
            let zoom = 2f64.powi(sorte.entre(-1, 2));
            let mut camera = Camera::new(vista);
            camera.posicao = Ponto::new(x, y);
            camera.definir_zoom(zoom);
            if sorte.chance(50) {
                camera.tremer(5.0, 1.0);
                camera.atualizar_tremor(0.1);
            }
            let cruza = |indice: i32, lado: i32, inicio: f64, alcance: f64| {
                f64::from((indice + 1) * lado) > inicio
                    && f64::from(indice * lado) < inicio + alcance
            };
            let colunas =
                (0..grade.largura).filter(|&um| cruza(um, tile.largura, x, camera.alcance().x));
            let linhas =
                (0..grade.altura).filter(|&um| cruza(um, tile.altura, y, camera.alcance().y));
            let (colunas, linhas) = (Vec::from_iter(colunas), Vec::from_iter(linhas));
            let (largura, altura) = (colunas.len() as i32, linhas.len() as i32);
            let faixa = faixa_exata(&TileMap::new(grade, 0).com_tiles_de(tile), &camera);
            igual(
                Some(faixa).filter(|faixa| faixa.casas() > 0),
                colunas
                    .first()
                    .zip(linhas.first())
                    .map(|(&x, &y)| Retangulo::new(x, y, largura, altura)),
                format!(
                    "{grade} tiles de {tile}, vista de {vista}, câmera em ({x}, {y}), zoom {zoom}{}",
                    if camera.esta_tremendo() { ", tremendo" } else { "" }
                ),
            );
        }
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(demonstracao(None, semente).com_sobreposicao(|tela, mapa, camera| {
        for (y, (nome, faixa)) in (0..).zip([
            ("Desafio T.1", faixa_exata(mapa, camera)),
            ("nos slides", mapa.faixa_visivel(camera)),
        ]) {
            let texto = format!(
                " {nome:11}: {:4} tiles, {} a partir de {} ",
                faixa.casas(),
                faixa.tamanho(),
                faixa.canto()
            );
            tela.desenhar_string(Pos::new(1, y), &texto, Cor::Ciano.invertido());
        }
    }))
}
