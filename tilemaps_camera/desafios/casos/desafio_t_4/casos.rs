//! Os casos e a cena do desafio T.4.

use std::fmt;

use cap12_mapa::{Sorte, Tamanho};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto};
use tutor::*;

use super::resposta::CameraPorSalas;

pub const DESAFIO: Desafio = Desafio { numero: "T.4", casos: CASOS, cena };

#[derive(Clone)]
struct Trajeto {
    camera: Camera,
    duracao: f64,
    /// O alvo e o `dt` de cada um.
    quadros: Vec<(Ponto, f64)>,
}

impl Cenario for Trajeto {
    /// Com um quadro a menos.
    fn menores(&self) -> Vec<Self> {
        let sem = |indice| {
            let mut menor = self.clone();
            menor.quadros.remove(indice);
            menor
        };
        (0..self.quadros.len()).rev().map(sem).collect()
    }
}

impl fmt::Display for Trajeto {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { camera, duracao, .. } = self;
        let Ponto { x, y } = camera.alcance();
        write!(
            f,
            "duração de {duracao} s\nsalas de {x}x{y} (vista de {}, zoom {})",
            camera.vista,
            camera.zoom()
        )?;
        if let Some(limites) = camera.limites {
            write!(f, ", limites de {limites}")?;
        }
        (1..).zip(&self.quadros).try_for_each(|(numero, &(alvo, dt))| {
            write!(f, "\nquadro {numero}: alvo em {}, dt de {dt} s", escrever(alvo))
        })
    }
}

fn escrever(ponto: Ponto) -> String {
    // Somar zero tira o sinal de um −0.
    let [x, y] = [ponto.x, ponto.y].map(|numero| (numero * 1e6).round() / 1e6 + 0.0);
    format!("({x}, {y})")
}

fn perto(a: Ponto, b: Ponto) -> bool {
    (a.x - b.x).hypot(a.y - b.y) < 1e-6
}

fn vai_de_sala_em_sala(Trajeto { camera, duracao, quadros }: &Trajeto) -> Conferencia {
    let (mut por_salas, mut sua) = (CameraPorSalas::new(*duracao), camera.clone());
    let (sala, mut tempo) = (camera.alcance(), 0.0);
    let [mut de, mut para, mut esperada] = [Ponto::default(); 3];
    for (numero, &(alvo, dt)) in (1..).zip(quadros) {
        let canto =
            Ponto::new((alvo.x / sala.x).floor() * sala.x, (alvo.y / sala.y).floor() * sala.y);
        let interrompido = canto != para && !perto(esperada, para);
        if numero == 1 {
            (de, para) = (canto, canto);
        } else if canto != para {
            (de, para, tempo) = (esperada, canto, 0.0);
        }
        tempo += dt;
        let antes = sua.posicao;
        esperada = de + (para - de) * (tempo / duracao).min(1.0);
        por_salas.atualizar(&mut sua, alvo, dt);
        let [origem, destino, certa, veio] = [de, para, esperada, sua.posicao].map(escrever);
        let situacao = match de == para {
            true => format!("o alvo está na sala do canto {destino}"),
            false => format!("faz {tempo:.3} s que começou o deslize\nde {origem} a {destino}"),
        };
        let queixa =
            format!("no quadro {numero}, {situacao}:\nesperava a câmera em {certa}, e veio {veio}");
        let mut limitada = camera.clone();
        limitada.centralizar(esperada + sala * 0.5);
        exigir(perto(sua.posicao, esperada), queixa)
            .engano(
                perto(sua.posicao, limitada.posicao),
                "`centralizar` e `seguir` obedecem aos limites. Mude camera.posicao diretamente.",
            )
            .lembrete_se(
                numero == 1 && (alvo.x < 0.0 || alvo.y < 0.0),
                "`as i32` e `trunc` cortam em direção ao zero. Ache a sala com `floor`, \
                 dividindo pelo alcance.",
            )
            .lembrete_se(
                numero == 1,
                "no primeiro quadro não há deslize: salte para o canto da sala, que mede \
                 camera.alcance().",
            )
            .lembrete_se(
                interrompido,
                "um deslize novo parte de onde a câmera está, com o tempo zerado.",
            )
            .engano(
                perto(sua.posicao, antes),
                "o dt do quadro em que o alvo cruzou a divisa já conta.",
            )
            .lembrete_se(
                tempo > *duracao,
                "o deslize acaba no canto: não deixe a fração passar de 1.",
            )
            .lembrete(
                "guarde de onde o deslize partiu e há quanto tempo, e recomece os dois a cada \
                 sala nova. A parte já andada é esse tempo dividido pela duração.",
            )?;
    }
    Ok(())
}

/// Numa vista de 40×20, em que um deslize leva quatro quadros.
fn conferir(zoom: f64, alvos: &[(f64, f64)]) {
    let trajetos = [2.0, 0.5].map(|duracao| {
        let mut camera = Camera::new(Tamanho::new(40, 20));
        camera.definir_zoom(zoom);
        let quadros = alvos.iter().map(|&(x, y)| (Ponto::new(x, y), duracao / 4.0)).collect();
        Trajeto { camera, duracao, quadros }
    });
    em_todos(trajetos, vai_de_sala_em_sala);
}

fn sortear(mut sorte: Sorte) -> Trajeto {
    let mut camera = Camera::new(Tamanho::new(sorte.entre(5, 30), sorte.entre(5, 30)));
    camera.definir_zoom(2f64.powi(sorte.entre(-1, 2)));
    camera.limites = Some(Tamanho::new(30, 30));
    camera.posicao = Ponto::new(3.0, 7.0);
    let (sala, mut indices) = (camera.alcance(), [0.0; 2]);
    let quadros = Vec::from_iter((0..25).map(|quadro| {
        if quadro == 0 || sorte.chance(25) {
            indices = [(); 2].map(|()| f64::from(sorte.entre(-2, 1)));
        }
        let [x, y] = indices.map(|indice| indice + f64::from(sorte.entre(0, 7)) / 8.0);
        (
            Ponto::new(x * sala.x, y * sala.y),
            *sorte.escolher(&[0.001, 0.016, 0.1, 0.3, 0.7]).unwrap(),
        )
    }));
    Trajeto { camera, duracao: f64::from(sorte.entre(1, 12)) / 4.0, quadros }
}

const CASOS: &[Caso] = &[
    Caso("salta para a primeira sala, e fica parada enquanto o alvo está nela", || {
        conferir(1.0, &[(90.0, 30.0), (80.0, 20.0), (119.9, 39.9)])
    }),
    Caso("as salas têm o tamanho do alcance, e existem nos negativos", || {
        conferir(2.0, &[(35.0, 35.0)]);
        conferir(2.0, &[(-0.5, 35.0)]);
        conferir(2.0, &[(35.0, -0.5)]);
        conferir(1.0, &[(-40.0, -20.0)]);
    }),
    Caso("ao cruzar a divisa, desliza com velocidade constante e para no canto", || {
        conferir(1.0, &[&[(39.0, 5.0)], &[(40.0, 5.0); 5][..], &[(39.0, 5.0); 5]].concat());
        conferir(1.0, &[(45.0, 45.0), (39.0, 39.0), (30.0, 30.0)]);
    }),
    Caso("mudar de sala no meio de um deslize começa outro, de onde a câmera está", || {
        conferir(1.0, &[39.0, 41.0, 41.0, 39.0, 39.0].map(|x| (x, 5.0)))
    }),
    Caso("vale para qualquer trajeto, com quadros desiguais, e os limites não contam", || {
        em_todos((0..30).map(Sorte::new).map(sortear), vai_de_sala_em_sala)
    }),
];

fn cena(semente: u64) -> Cena {
    let mut por_salas = CameraPorSalas::new(0.5);
    tutor::cena(
        demonstracao(None, semente)
            .com_diretor(move |camera, alvo, dt| por_salas.atualizar(camera, alvo, dt)),
    )
}
