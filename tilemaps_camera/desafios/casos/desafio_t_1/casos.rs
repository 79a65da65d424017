//! Os casos e a cena do desafio T.1.

use cap12_mapa::{Cor, Pos, Retangulo, Sorte, Tamanho};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto, TileMap};
use tutor::*;

use super::resposta::faixa_exata;

pub const DESAFIO: Desafio = Desafio { numero: "T.1", casos: CASOS, cena };

fn camera_em(vista: Tamanho, x: f64, y: f64, zoom: f64) -> Camera {
    let mut camera = Camera::new(vista);
    camera.posicao = Ponto::new(x, y);
    camera.definir_zoom(zoom);
    camera
}

/// Num mapa de 30×20 tiles de 8×4, com uma vista de 80×24.
fn conferir(x: f64, y: f64, zoom: f64) {
    let camera = camera_em(Tamanho::new(80, 24), x, y, zoom);
    conferir_em(Tamanho::new(30, 20), Tamanho::new(8, 4), &camera);
}

/// A faixa certa, achada coluna por coluna e linha por linha; `None`, se é vazia.
fn certa(grade: Tamanho, tile: Tamanho, inicio: Ponto, fim: Ponto) -> Option<Retangulo> {
    let no_eixo = |total: i32, lado: i32, inicio: f64, fim: f64| {
        let mut vistos = (0..total)
            .filter(|&um| f64::from((um + 1) * lado) > inicio && f64::from(um * lado) < fim);
        Some((vistos.next()?, 1 + vistos.count() as i32))
    };
    let (x, largura) = no_eixo(grade.largura, tile.largura, inicio.x, fim.x)?;
    let (y, altura) = no_eixo(grade.altura, tile.altura, inicio.y, fim.y)?;
    Some(Retangulo::new(x, y, largura, altura))
}

fn conferir_em(grade: Tamanho, tile: Tamanho, camera: &Camera) {
    let (inicio, fim, vista) = (camera.posicao, camera.posicao + camera.alcance(), camera.vista);
    let tremendo = if camera.esta_tremendo() { ", tremendo" } else { "" };
    let cenario = format!(
        "mapa de {grade} tiles, cada um de {tile}\nvista de {vista}, zoom {}{tremendo}\n\
         a câmera mostra o x de {} a {}, e o y de {} a {}",
        camera.zoom(),
        inicio.x,
        fim.x,
        inicio.y,
        fim.y
    );
    no_cenario(cenario, || {
        let faixa = faixa_exata(&TileMap::new(grade, 0).com_tiles_de(tile), camera);
        let (obtida, esperada) =
            ((faixa.casas() > 0).then_some(faixa), certa(grade, tile, inicio, fim));
        let dizer = |faixa: Option<Retangulo>| match faixa {
            Some(Retangulo { x, y, largura, altura }) => format!(
                "as colunas de {x} a {} e as linhas de {y} a {}",
                x + largura - 1,
                y + altura - 1
            ),
            None => "uma faixa vazia".into(),
        };
        let sem_zoom = inicio + Ponto::new(vista.largura.into(), vista.altura.into());
        let casas = |faixa: Option<Retangulo>| faixa.map_or(0, Retangulo::casas);
        exigir(
            obtida == esperada,
            format!("esperava {},\n  e veio {}", dizer(esperada), dizer(obtida)),
        )
        .engano(
            faixa.intersecao(grade.area()).casas() < faixa.casas(),
            "a faixa saiu do mapa. Corte-a com `intersecao(mapa.tamanho().area())`.",
        )
        .lembrete_se(
            camera.esta_tremendo(),
            "o tremor não muda a faixa. `tela_para_mundo` inclui o tremor, e \
                `camera.posicao`, não.",
        )
        .engano(
            obtida == certa(grade, tile, inicio, sem_zoom),
            "o zoom ficou de fora. Use camera.alcance(), e não camera.vista.",
        )
        .lembrete_se(
            casas(obtida) > casas(esperada),
            "o fim, arredondado para cima, já é o primeiro tile de fora.",
        )
        .lembrete(
            "um tile que só aparece em parte também conta: o começo se arredonda para baixo, \
                e o fim, para cima.",
        )
    });
}

const CASOS: &[Caso] = &[
    Caso("o tile que só encosta na borda não entra", || {
        conferir(0.0, 0.0, 1.0);
        conferir(16.0, 12.0, 1.0);
    }),
    Caso("uma nesga de tile já entra", || {
        for (x, y) in [(16.25, 12.25), (15.75, 11.75), (16.00002, 11.99998), (15.99998, 12.00002)] {
            conferir(x, y, 1.0);
        }
    }),
    Caso("o zoom muda quantos tiles cabem", || {
        for zoom in [2.0, 0.5, 1.5] {
            conferir(16.0, 12.0, zoom);
        }
        conferir(20.0, 15.0, 16.0);
    }),
    Caso("a faixa não sai do mapa", || {
        conferir(-20.0, -6.0, 1.0);
        conferir(200.0, 70.0, 1.0);
        conferir(-9.0, -9.0, 0.125);
        conferir(-79.5, 79.5, 1.0);
    }),
    Caso("longe do mapa, a faixa é vazia", || {
        for (x, y) in [(-80, 0), (0, 80), (240, 0), (0, -24), (-500, -500), (500, 500)] {
            conferir(x.into(), y.into(), 1.0);
        }
    }),
    Caso("vale para qualquer mapa, tile e vista, e o tremor não conta", || {
        for mut sorte in (0..200).map(Sorte::new) {
            let [grade, tile, vista] =
                [12, 7, 30].map(|ate| Tamanho::new(sorte.entre(1, ate), sorte.entre(1, ate)));
            let [x, y] = [(); 2].map(|()| f64::from(sorte.entre(-60, 120)) / 4.0);
            let mut camera = camera_em(vista, x, y, 2f64.powi(sorte.entre(-1, 2)));
            conferir_em(grade, tile, &camera);
            camera.tremer(5.0, 1.0);
            camera.atualizar_tremor(0.1);
            conferir_em(grade, tile, &camera);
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
