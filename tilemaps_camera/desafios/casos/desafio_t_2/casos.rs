//! Os casos e a cena do desafio T.2.

use cap12_mapa::{Sorte, Tamanho};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto};
use tutor::{Caso, Cena, Desafio};

use super::resposta::CameraAdiantada;

pub const DESAFIO: Desafio = Desafio { numero: "T.2", casos: CASOS, cena };

/// Cada quadro é a posição do alvo e o ponto em que a câmera deve mirar.
fn conferir(avanco: f64, quadros: &[[f64; 4]]) {
    conferir_com(Camera::new(Tamanho::new(80, 24)), avanco, quadros);
}

fn conferir_com(mut camera: Camera, avanco: f64, quadros: &[[f64; 4]]) {
    let (mut adiantada, mut modelo) = (CameraAdiantada::new(avanco), camera.clone());
    for (numero, &[x, y, mira_x, mira_y]) in (1..).zip(quadros) {
        let dt = 0.05 * f64::from(numero);
        adiantada.atualizar(&mut camera, Ponto::new(x, y), dt);
        modelo.seguir(Ponto::new(mira_x, mira_y), dt);
        let (obtido, esperado) = (camera.centro(), modelo.centro());
        assert!(
            (obtido.x - esperado.x).hypot(obtido.y - esperado.y) < 1e-6,
            "no quadro {numero}, com o alvo em ({x}, {y}), seguir ({mira_x}, {mira_y}) leva o \
             centro a {esperado:.2?}, e ele foi a {obtido:.2?}"
        );
    }
}

const CASOS: &[Caso] = &[
    Caso("enquanto o alvo não se move, mira nele", || {
        conferir(10.0, &[[50.0, 30.0, 50.0, 30.0]; 2])
    }),
    Caso("mira à frente, qualquer que seja a velocidade", || {
        conferir(
            10.0,
            &[[50.0, 30.0, 50.0, 30.0], [50.25, 30.0, 60.25, 30.0], [80.0, 30.0, 90.0, 30.0]],
        );
    }),
    Caso("vira quando o alvo vira", || {
        conferir(
            4.0,
            &[
                [9.0, 9.0, 9.0, 9.0],
                [8.0, 9.0, 4.0, 9.0],
                [8.0, 7.0, 8.0, 3.0],
                [8.0, 8.0, 8.0, 12.0],
            ],
        )
    }),
    Caso("na diagonal, a distância é a mesma", || {
        conferir(10.0, &[[1.0, 1.0, 1.0, 1.0], [4.0, 5.0, 10.0, 13.0]])
    }),
    Caso("parado, vale a última direção", || {
        conferir(6.0, &[[5.0, 5.0, 5.0, 5.0], [6.0, 5.0, 12.0, 5.0], [6.0, 5.0, 12.0, 5.0]])
    }),
    Caso("um movimento minúsculo já dá a direção", || {
        conferir(8.0, &[[0.0; 4], [0.0, -0.0001, 0.0, -8.0001], [0.0001, -0.0001, 8.0001, -0.0001]])
    }),
    Caso(
        "vale para qualquer trajeto, e quem move a câmera é o seguir, com o zoom e os limites dela",
        || {
            for mut sorte in (0..30).map(Sorte::new) {
                let mut camera = Camera::new(Tamanho::new(20, 10));
                camera.definir_zoom(f64::from(sorte.entre(1, 4)) / 2.0);
                camera.limites = sorte.chance(30).then_some(Tamanho::new(50, 30));
                let avanco = f64::from(sorte.entre(1, 20)) / 2.0;
                let [mut x, mut y] = [(); 2].map(|()| f64::from(sorte.entre(-30, 30)));
                let (mut quadros, mut frente) = (vec![[x, y, x, y]], (0.0, 0.0));
                for _ in 0..12 {
                    let velocidade = *sorte.escolher(&[0.0, 0.0, 1.0 / 64.0, 1.0, 9.0]).unwrap();
                    let [dx, dy] = [(); 2].map(|()| f64::from(sorte.entre(-2, 2)) * velocidade);
                    if (dx, dy) != (0.0, 0.0) {
                        frente = dy.atan2(dx).sin_cos();
                    }
                    (x, y) = (x + dx, y + dy);
                    quadros.push([x, y, x + frente.1 * avanco, y + frente.0 * avanco]);
                }
                conferir_com(camera, avanco, &quadros);
            }
        },
    ),
];

fn cena(semente: u64) -> Cena {
    let mut adiantada = CameraAdiantada::new(9.0);
    tutor::cena(
        demonstracao(None, semente)
            .com_diretor(move |camera, alvo, dt| adiantada.atualizar(camera, alvo, dt)),
    )
}
