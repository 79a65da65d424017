//! Os casos e a cena do desafio T.2.

use cap12_mapa::Tamanho;
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto};
use tutor::{Caso, Cena, Desafio};

use super::resposta::CameraAdiantada;

pub const DESAFIO: Desafio = Desafio { numero: "T.2", casos: CASOS, cena };

/// Cada quadro é a posição do alvo e o ponto em que a câmera deve mirar.
fn conferir(avanco: f64, quadros: &[[f64; 4]]) {
    let (mut adiantada, mut camera) =
        (CameraAdiantada::new(avanco), Camera::new(Tamanho::new(80, 24)));
    let mut modelo = camera.clone();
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
];

fn cena(semente: u64) -> Cena {
    let mut adiantada = CameraAdiantada::new(9.0);
    tutor::cena(
        demonstracao(None, semente)
            .com_diretor(move |camera, alvo, dt| adiantada.atualizar(camera, alvo, dt)),
    )
}
