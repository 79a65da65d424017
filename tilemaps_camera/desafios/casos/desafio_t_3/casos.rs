//! Os casos e a cena do desafio T.3.

use cap12_mapa::{Cor, Pos, Retangulo, Sorte, Tamanho};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto, TileMap};
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::minimapa;

pub const DESAFIO: Desafio = Desafio { numero: "T.3", casos: CASOS, cena };

/// Um mapa de 13×9 com três tiles, numa vista de 4×4, cuja faixa visível tem 5×5.
fn desenhar(vazio: i32, x: f64, y: f64, bloco: i32) -> String {
    let mut mapa = TileMap::new(Tamanho::new(13, 9), vazio);
    [(1, 1), (6, 5), (12, 8)].into_iter().for_each(|pos| mapa.definir_tile(pos.into(), vazio + 1));
    let mut camera = Camera::new(Tamanho::new(4, 4));
    camera.posicao = Ponto::new(x, y);
    minimapa(&mapa, &camera, bloco)
}

const CASOS: &[Caso] = &[
    Caso("um tile basta para marcar o bloco, e os blocos incompletos contam", || {
        mesmo_desenho(
            desenhar(0, -99.0, 0.0, 2),
            "#......\n.......\n...#...\n.......\n......#",
            "13×9 em blocos de 2, com a câmera longe",
        );
        mesmo_desenho(
            desenhar(0, 99.0, 0.0, 3),
            "#....\n..#..\n....#",
            "13×9 em blocos de 3, com a câmera longe",
        );
    }),
    Caso("o vazio é o do mapa, que nem sempre é 0", || {
        igual(desenhar(-1, -99.0, 0.0, 5), "#..\n.##\n", "com vazio -1, em blocos de 5")
    }),
    Caso("o contorno da vista vem por cima, e o miolo fica", || {
        mesmo_desenho(
            desenhar(0, 4.0, 2.0, 2),
            "#......\n..+++..\n..+#+..\n..+++..\n......#",
            "com os tiles de 4,2 a 8,6 à vista, em blocos de 2",
        );
        mesmo_desenho(
            desenhar(0, 1.0, 1.0, 3),
            "++...\n++#..\n....#",
            "com os tiles de 1,1 a 5,5 à vista, em blocos de 3",
        );
    }),
    Caso("na beira do mapa, o contorno se fecha", || {
        mesmo_desenho(
            desenhar(0, 9.0, 5.0, 2),
            "#......\n.......\n...#+++\n....+.+\n....+++",
            "com os tiles de 9,5 a 12,8 à vista, em blocos de 2",
        );
    }),
    Caso("vale para qualquer mapa, bloco, tamanho de tile e zoom", || {
        for mut sorte in (0..100).map(Sorte::new) {
            let [grade, tile, vista] =
                [14, 3, 16].map(|ate| Tamanho::new(sorte.entre(1, ate), sorte.entre(1, ate)));
            let (vazio, bloco) = (sorte.entre(-1, 2), sorte.entre(1, 4));
            let mut mapa = TileMap::new(grade, vazio).com_tiles_de(tile);
            let ocupados = Vec::from_iter(grade.area().posicoes().filter(|_| sorte.chance(10)));
            for &pos in &ocupados {
                mapa.definir_tile(pos, vazio + if sorte.chance(50) { 3 } else { -1 });
            }
            let mut camera = Camera::new(vista);
            let [x, y] = [(); 2].map(|()| f64::from(sorte.entre(-12, 24)) / 2.0);
            camera.posicao = Ponto::new(x, y);
            camera.definir_zoom(2f64.powi(sorte.entre(-1, 1)));

            let casa_de = |pos: Pos| Pos::new(pos.x / bloco, pos.y / bloco);
            let faixa = mapa.faixa_visivel(&camera);
            let vistas = Vec::from_iter(faixa.posicoes().map(casa_de));
            let ultima = casa_de(Pos::new(grade.largura - 1, grade.altura - 1));
            let esperado = Retangulo::new(0, 0, ultima.x + 1, ultima.y + 1).desenho(|casa| {
                let alinhada = |canto: &Pos| canto.x == casa.x || canto.y == casa.y;
                if vistas.contains(&casa)
                    && vistas.first().into_iter().chain(vistas.last()).any(alinhada)
                {
                    '+'
                } else if ocupados.iter().any(|&pos| casa_de(pos) == casa) {
                    '#'
                } else {
                    '.'
                }
            });
            let ids = grade.area().desenho(|pos| match mapa.tile_em(pos) {
                Some(id) if id > vazio => '>',
                Some(id) if id < vazio => '<',
                _ => '.',
            });
            mesmo_desenho(
                minimapa(&mapa, &camera, bloco),
                esperado,
                format!(
                    "com tiles de {tile} (> e < têm id maior e menor que o vazio, {vazio})\n{ids}e \
                     uma faixa visível de {} a partir de {}, em blocos de {bloco}",
                    faixa.tamanho(),
                    faixa.canto()
                ),
            );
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
