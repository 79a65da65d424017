//! Os casos e a cena do desafio T.2.

use std::fmt;

use cap12_mapa::{Sorte, Tamanho};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::{Camera, Ponto, ZonaMorta};
use tutor::*;

use super::resposta::CameraAdiantada;

pub const DESAFIO: Desafio = Desafio { numero: "T.2", casos: CASOS, cena };

#[derive(Clone)]
struct Trajeto {
    camera: Camera,
    avanco: f64,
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
        let Self { camera, avanco, .. } = self;
        write!(f, "avanço {avanco}\nvista de {}, zoom {}", camera.vista, camera.zoom())?;
        if let Some(limites) = camera.limites {
            write!(f, ", limites de {limites}")?;
        }
        if camera.zona_morta.is_some() {
            write!(f, ", com zona morta")?;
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

fn mira_adiante(Trajeto { camera, avanco, quadros }: &Trajeto) -> Conferencia {
    let (mut adiantada, mut sua) = (CameraAdiantada::new(*avanco), camera.clone());
    let (mut anterior, mut desvio) = (None, Ponto::default());
    for (numero, &(alvo, dt)) in (1..).zip(quadros) {
        let passo = alvo - anterior.replace(alvo).unwrap_or(alvo);
        let parado = passo == Ponto::default();
        if !parado {
            desvio = passo * (avanco / passo.x.hypot(passo.y));
        }
        let mut antes = camera.clone();
        antes.posicao = sua.posicao;
        let mirando = |mira| {
            let mut camera = antes.clone();
            camera.seguir(mira, dt);
            camera.centro()
        };
        adiantada.atualizar(&mut sua, alvo, dt);
        let (obtido, esperado) = (sua.centro(), mirando(alvo + desvio));
        let [mira, de, para, veio] =
            [alvo + desvio, antes.centro(), esperado, obtido].map(escrever);
        let queixa = format!(
            "no quadro {numero}, a mira certa é {mira}\no centro da câmera estava em {de}\n\
             devia ir a {para}, e foi a {veio}"
        );
        exigir(perto(obtido, esperado), queixa)
            .engano(
                perto(obtido, antes.centro()),
                "a câmera nem se mexeu. Faltou chamar `seguir`, ou a mira veio de uma divisão \
                 por zero: o passo de quem está parado tem comprimento 0.",
            )
            .lembrete_se(
                numero == 1,
                "no primeiro quadro não há posição anterior, nem mesmo (0, 0): siga o próprio \
                 alvo.",
            )
            .lembrete_se(parado, "com o alvo parado, a direção guardada não muda.")
            .engano(
                perto(obtido, mirando(alvo)),
                "a mira ficou no alvo. Todo movimento dá uma direção, por menor que seja.",
            )
            .lembrete(
                "a mira é o alvo mais o passo deste quadro, dividido pelo comprimento dele e \
                 multiplicado pelo avanço. Guarde o alvo a cada quadro, e deixe o resto com \
                 `seguir`.",
            )?;
    }
    Ok(())
}

fn conferir(avanco: f64, alvos: &[(f64, f64)]) {
    let quadros =
        alvos.iter().zip(1..).map(|(&(x, y), vez)| (Ponto::new(x, y), f64::from(vez) / 20.0));
    let camera = Camera::new(Tamanho::new(80, 24));
    em_todos([Trajeto { camera, avanco, quadros: quadros.collect() }], mira_adiante);
}

fn sortear(mut sorte: Sorte) -> Trajeto {
    let mut camera = Camera::new(Tamanho::new(20, 10));
    camera.definir_zoom(f64::from(sorte.entre(1, 4)) / 2.0);
    camera.limites = sorte.chance(30).then_some(Tamanho::new(50, 30));
    camera.zona_morta = sorte.chance(30).then_some(ZonaMorta::new(4.0, 2.0));
    let mut alvo = Ponto::new(sorte.entre(-30, 30).into(), sorte.entre(-30, 30).into());
    let quadros = Vec::from_iter((1..=13).map(|vez| {
        let velocidade = *sorte.escolher(&[0.0, 0.0, 1.0 / 64.0, 1.0, 9.0]).unwrap();
        alvo = alvo + Ponto::new(sorte.entre(-2, 2).into(), sorte.entre(-2, 2).into()) * velocidade;
        (alvo, f64::from(vez) / 20.0)
    }));
    Trajeto { camera, avanco: f64::from(sorte.entre(1, 20)) / 2.0, quadros }
}

const CASOS: &[Caso] = &[
    Caso("enquanto o alvo não se move, mira nele", || conferir(10.0, &[(50.0, 30.0); 2])),
    Caso("mira à frente, qualquer que seja a velocidade", || {
        conferir(10.0, &[(50.0, 30.0), (50.25, 30.0), (80.0, 30.0)])
    }),
    Caso("vira quando o alvo vira", || {
        conferir(4.0, &[(9.0, 9.0), (8.0, 9.0), (8.0, 7.0), (8.0, 8.0)])
    }),
    Caso("na diagonal, a distância é a mesma", || conferir(10.0, &[(1.0, 1.0), (4.0, 5.0)])),
    Caso("parado, vale a última direção", || {
        conferir(6.0, &[&[(5.0, 5.0)], &[(6.0, 5.0); 12][..]].concat())
    }),
    Caso("um movimento minúsculo já dá a direção", || {
        conferir(8.0, &[(0.0, 0.0), (0.0, -0.0001), (0.0001, -0.0001)])
    }),
    Caso(
        "vale para qualquer trajeto, e quem move a câmera é o seguir, com as regras dela",
        || em_todos((0..30).map(Sorte::new).map(sortear), mira_adiante),
    ),
];

fn cena(semente: u64) -> Cena {
    let mut adiantada = CameraAdiantada::new(9.0);
    tutor::cena(
        demonstracao(None, semente)
            .com_diretor(move |camera, alvo, dt| adiantada.atualizar(camera, alvo, dt)),
    )
}
