//! Os casos e a cena do desafio T.4.

use cap12_mapa::{Sorte, Tamanho};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto};
use tutor::{Caso, Cena, Desafio};

use super::resposta::CameraPorSalas;

pub const DESAFIO: Desafio = Desafio { numero: "T.4", casos: CASOS, cena };

/// Cada quadro é a posição do alvo e a que a câmera deve ter. Um deslize leva quatro quadros.
fn conferir(zoom: f64, quadros: &[[f64; 4]]) {
    for duracao in [2.0, 0.5] {
        let (mut por_salas, mut camera) =
            (CameraPorSalas::new(duracao), Camera::new(Tamanho::new(40, 20)));
        camera.definir_zoom(zoom);
        for (numero, &[x, y, canto_x, canto_y]) in (1..).zip(quadros) {
            por_salas.atualizar(&mut camera, Ponto::new(x, y), duracao / 4.0);
            let obtida = camera.posicao;
            assert!(
                (obtida.x - canto_x).hypot(obtida.y - canto_y) < 1e-6,
                "vista de 40×20, zoom {zoom}, dt de 1/4 da duração: no quadro {numero}, com o \
                 alvo em ({x}, {y}), esperava a câmera em ({canto_x}, {canto_y}), e veio \
                 {obtida:.2?}"
            );
        }
    }
}

const CASOS: &[Caso] = &[
    Caso("salta para a primeira sala, e fica parada enquanto o alvo está nela", || {
        conferir(
            1.0,
            &[[90.0, 30.0, 80.0, 20.0], [80.0, 20.0, 80.0, 20.0], [119.9, 39.9, 80.0, 20.0]],
        );
    }),
    Caso("as salas têm o tamanho do alcance, e existem nos negativos", || {
        conferir(2.0, &[[-0.5, 35.0, -20.0, 30.0]]);
        conferir(2.0, &[[35.0, -0.5, 20.0, -10.0]]);
        conferir(1.0, &[[-40.0, -20.0, -40.0, -20.0]]);
    }),
    Caso("ao cruzar a divisa, desliza com velocidade constante e para no canto", || {
        let deslize = [10.0, 20.0, 30.0, 40.0, 40.0].map(|x| [40.0, 5.0, x, 0.0]);
        conferir(1.0, &[&[[39.0, 5.0, 0.0, 0.0]][..], &deslize].concat());
        conferir(
            1.0,
            &[[45.0, 45.0, 40.0, 40.0], [39.0, 39.0, 30.0, 35.0], [30.0, 30.0, 20.0, 30.0]],
        );
    }),
    Caso("mudar de sala no meio de um deslize começa outro, de onde a câmera está", || {
        conferir(
            1.0,
            &[
                [39.0, 5.0, 0.0, 0.0],
                [41.0, 5.0, 10.0, 0.0],
                [41.0, 5.0, 20.0, 0.0],
                [39.0, 5.0, 15.0, 0.0],
                [39.0, 5.0, 10.0, 0.0],
            ],
        );
    }),
    Caso("vale para qualquer trajeto, com quadros desiguais, e os limites não contam", || {
        for mut sorte in (0..30).map(Sorte::new) {
            let mut camera = Camera::new(Tamanho::new(sorte.entre(5, 30), sorte.entre(5, 30)));
            camera.definir_zoom(2f64.powi(sorte.entre(-1, 2)));
            camera.limites = Some(Tamanho::new(30, 30));
            camera.posicao = Ponto::new(3.0, 7.0);
            let (sala, duracao) = (camera.alcance(), f64::from(sorte.entre(1, 12)) / 4.0);
            let mut por_salas = CameraPorSalas::new(duracao);
            let [mut de, mut para, mut esperada] = [Ponto::default(); 3];
            let mut tempo = 0.0;
            for quadro in 1..=25 {
                if quadro == 1 || sorte.chance(25) {
                    let [coluna, linha] = [(); 2].map(|()| f64::from(sorte.entre(-2, 1)));
                    let canto = Ponto::new(coluna * sala.x, linha * sala.y);
                    if quadro == 1 {
                        (de, para) = (canto, canto);
                    } else if canto != para {
                        (de, para, tempo) = (esperada, canto, 0.0);
                    }
                }
                let [fx, fy] = [(); 2].map(|()| f64::from(sorte.entre(0, 7)) / 8.0);
                let alvo = para + Ponto::new(fx * sala.x, fy * sala.y);
                let dt = *sorte.escolher(&[0.001, 0.016, 0.1, 0.3, 0.7]).unwrap();
                tempo += dt;
                esperada = de + (para - de) * (tempo / duracao).min(1.0);
                por_salas.atualizar(&mut camera, alvo, dt);
                let obtida = camera.posicao;
                assert!(
                    (obtida.x - esperada.x).hypot(obtida.y - esperada.y) < 1e-6,
                    "salas de {}×{}, quadro {quadro}, alvo em {alvo:.2?}:\naos {tempo:.3} s de um \
                     deslize de {duracao} s, de {de:.2?} a {para:.2?},\nesperava a câmera em \
                     {esperada:.3?}, e veio {obtida:.3?}",
                    sala.x,
                    sala.y
                );
            }
        }
    }),
];

fn cena(semente: u64) -> Cena {
    let mut por_salas = CameraPorSalas::new(0.5);
    tutor::cena(
        demonstracao(None, semente)
            .com_diretor(move |camera, alvo, dt| por_salas.atualizar(camera, alvo, dt)),
    )
}
