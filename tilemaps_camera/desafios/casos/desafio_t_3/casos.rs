//! Os casos e a cena do desafio T.3.

use cap12_mapa::{Cor, Pos, Retangulo, Sorte, Tamanho};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto, TileMap};
use tutor::*;

use super::resposta::minimapa;

pub const DESAFIO: Desafio = Desafio { numero: "T.3", casos: CASOS, cena };

/// Um mapa de 13×9 com três tiles, numa vista de 4×4, cuja faixa visível tem 5×5.
fn conferir(vazio: i32, x: f64, y: f64, bloco: i32) {
    let mut mapa = TileMap::new(Tamanho::new(13, 9), vazio);
    [(1, 1), (6, 5), (12, 8)].into_iter().for_each(|pos| mapa.definir_tile(pos.into(), vazio + 1));
    let mut camera = Camera::new(Tamanho::new(4, 4));
    camera.posicao = Ponto::new(x, y);
    conferir_em(&mapa, &camera, bloco);
}

fn certo(mapa: &TileMap, faixa: Retangulo, bloco: i32) -> String {
    let casa_de = |pos: Pos| Pos::new(pos.x / bloco, pos.y / bloco);
    let tiles = mapa.tamanho().area().posicoes();
    let cheias =
        Vec::from_iter(tiles.filter(|&pos| mapa.tile_em(pos) != Some(mapa.vazio())).map(casa_de));
    let vistas = Vec::from_iter(faixa.posicoes().map(casa_de));
    let ultima = casa_de(Pos::new(mapa.tamanho().largura - 1, mapa.tamanho().altura - 1));
    Retangulo::new(0, 0, ultima.x + 1, ultima.y + 1).desenho(|casa| {
        let alinhada = |canto: &Pos| canto.x == casa.x || canto.y == casa.y;
        if vistas.contains(&casa) && vistas.first().into_iter().chain(vistas.last()).any(alinhada) {
            '+'
        } else if cheias.contains(&casa) {
            '#'
        } else {
            '.'
        }
    })
}

fn conferir_em(mapa: &TileMap, camera: &Camera, bloco: i32) {
    let (faixa, vazio) = (mapa.faixa_visivel(camera), mapa.vazio());
    let ids = mapa.tamanho().area().desenho(|pos| match mapa.tile_em(pos) {
        Some(id) if id != vazio => char::from_digit(id as u32, 10).unwrap_or('-'),
        _ => '.',
    });
    let visivel = match faixa.casas() {
        0 => "vazia".into(),
        _ => format!("{} tiles a partir de {}", faixa.tamanho(), faixa.canto()),
    };
    let cenario = format!(
        "blocos de {bloco}, num mapa de {}\nfaixa visível: {visivel}\n\
         os ids (. é o vazio, que vale {vazio}; - é outro id negativo):\n{ids}",
        mapa.tamanho()
    );
    no_cenario(cenario, || {
        let (obtido, esperado) = (minimapa(mapa, camera, bloco), certo(mapa, faixa, bloco));
        let medidas = |texto: &str| Vec::from_iter(texto.trim_end().lines().map(str::len));
        desenhos_iguais(&obtido, &esperado, "o minimapa")
            .lembrete_se(
                medidas(&obtido) != medidas(&esperado),
                "os blocos incompletos contam: divida os lados pelo bloco, arredondando para \
                 cima.",
            )
            .lembrete_se(
                !obtido.match_indices('+').eq(esperado.match_indices('+')),
                "o contorno vai do bloco do primeiro tile da faixa ao do último, que fica em x + \
                 largura - 1. O miolo não leva +, e a faixa vazia não tem contorno.",
            )
            .lembrete(
                "olhe todos os tiles do bloco. Só conta o que existe (Some) e é diferente de \
                 mapa.vazio().",
            )?;
        exigir(
            obtido == esperado,
            format!("o desenho está certo, mas o texto veio assim:\n{obtido:?}"),
        )
        .lembrete("toda linha termina num \\n, até a última, e não há espaços.")
    });
}

const CASOS: &[Caso] = &[
    Caso("um tile basta para marcar o bloco, e os blocos incompletos contam", || {
        conferir(0, -99.0, 0.0, 2);
        conferir(0, 99.0, 0.0, 3);
    }),
    Caso("o vazio é o do mapa, que nem sempre é 0", || conferir(-1, -99.0, 0.0, 5)),
    Caso("o contorno da vista vem por cima, e o miolo fica", || {
        conferir(0, 4.0, 2.0, 2);
        conferir(0, 1.0, 1.0, 3);
    }),
    Caso("na beira do mapa, o contorno se fecha", || conferir(0, 9.0, 5.0, 2)),
    Caso("vale para qualquer mapa, bloco, tamanho de tile e zoom", || {
        for mut sorte in (0..100).map(Sorte::new) {
            let [grade, tile, vista] =
                [14, 3, 16].map(|ate| Tamanho::new(sorte.entre(1, ate), sorte.entre(1, ate)));
            let (vazio, bloco) = (sorte.entre(-1, 2), sorte.entre(1, 4));
            let mut mapa = TileMap::new(grade, vazio).com_tiles_de(tile);
            for pos in Vec::from_iter(grade.area().posicoes().filter(|_| sorte.chance(10))) {
                mapa.definir_tile(pos, vazio + if sorte.chance(50) { 3 } else { -1 });
            }
            let mut camera = Camera::new(vista);
            let [x, y] = [(); 2].map(|()| f64::from(sorte.entre(-12, 24)) / 2.0);
            camera.posicao = Ponto::new(x, y);
            camera.definir_zoom(2f64.powi(sorte.entre(-1, 1)));
            conferir_em(&mapa, &camera, bloco);
        }
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(demonstracao(None, semente).com_sobreposicao(|tela, mapa, camera| {
        tela.caixa(Retangulo::new(0, 0, 54, 9), "Desafio T.3", |tela| {
            _ = tela.paragrafo(0, &minimapa(mapa, camera, 4), Cor::Ciano)
        });
    }))
}
