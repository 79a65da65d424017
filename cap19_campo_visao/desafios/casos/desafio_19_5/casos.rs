//! Os casos e a cena do desafio 19.5.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Planta, Pos};
use cap19_campo_visao::ExploradorMasmorra;
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::{glifo_da_criatura, passo_do_flanqueador};
use crate::apoio::{Lente, mirante, planta, vista};

pub const DESAFIO: Desafio = Desafio { numero: "19.5", casos: CASOS, cena };

/// Deixa o `F` andar até parar, e confere o rastro dele.
fn rastro(desenho: &str, raio: i32, esperado: &str) {
    let Planta { mapa, inicio, criaturas, .. } = planta(desenho);
    let mut campo = vista(criaturas[0].1, 99, &mapa); // o explorado não conta como visto
    campo.calcular_shadowcast(inicio, raio, &mapa);
    let passos: Vec<Pos> = std::iter::successors(Some(criaturas[0].1), |&pos| {
        passo_do_flanqueador(pos, inicio, &campo, &mapa)
    })
    .take(60)
    .collect();
    assert!(
        passos.windows(2).all(|par| par[0].distancia(par[1]) == 1),
        "cada passo vai para uma casa vizinha, e vieram {passos:?}"
    );
    let obtido = mapa.area().desenho(|pos| match pos {
        _ if passos.contains(&pos) => '*',
        _ if pos == inicio => '@',
        _ => mapa.tile_em(pos).glifo(),
    });
    mesmo_desenho(obtido, esperado, format!("o rastro (*), com luz de raio {raio}"));
}

const CASOS: &[Caso] = &[
    Caso("à vista, aparece a letra; fora dela, ? até 3 casas, e depois nada", || {
        let Planta { mapa, inicio, .. } = planta("..#@.....\n..#######\n.........");
        let mut campo = vista(Pos::new(0, 2), 9, &mapa);
        campo.calcular_shadowcast(inicio, 4, &mapa);
        let glifo = |pos| {
            if mapa.eh_opaco(pos) {
                '#'
            } else {
                glifo_da_criatura('G', pos, inicio, &campo).unwrap_or('.')
            }
        };
        mesmo_desenho(
            mapa.area().desenho(glifo),
            "??#GGGGG.\n.?#######\n..???....",
            "com um G em cada casa, e o herói em 3,0",
        );
    }),
    Caso("o flanqueador dá a volta pelo escuro, mesmo sendo mais longe", || {
        rastro("@.....F\n.#####.\n.......", 5, "@.....*\n*#####*\n*******");
        rastro(
            "@....F......\n.##########.\n............",
            4,
            "@....*******\n*##########*\n************",
        );
    }),
    Caso("se os caminhos são igualmente vistos, vale o mais curto", || {
        rastro("@.....F\n.#####.\n.......", 2, "@******\n.#####.\n.......");
    }),
    Caso("quem começa a mais de 12 casas também se aproxima", || {
        rastro("@..............F", 5, "@***************")
    }),
    Caso("ao lado do herói, ou sem caminho, ele não anda", || {
        for desenho in ["@F.", "@#F."] {
            let Planta { mapa, inicio, criaturas, .. } = planta(desenho);
            igual(
                passo_do_flanqueador(criaturas[0].1, inicio, &vista(inicio, 5, &mapa), &mapa),
                None,
                desenho,
            );
        }
    }),
];

struct Espreita;

impl Lente for Espreita {
    fn reagir(&mut self, explorador: &mut ExploradorMasmorra, _: Option<Tecla>) {
        let campo = explorador.campo().clone();
        for (_, pos) in explorador.criaturas.iter_mut().filter(|criatura| criatura.0 == 'F') {
            *pos = passo_do_flanqueador(*pos, explorador.heroi, &campo, &explorador.mapa)
                .unwrap_or(*pos);
        }
    }

    fn glifo(&self, explorador: &ExploradorMasmorra, pos: Pos) -> Option<(char, Cor)> {
        let &(letra, _) = explorador.criaturas.iter().find(|criatura| criatura.1 == pos)?;
        Some((glifo_da_criatura(letra, pos, explorador.heroi, explorador.campo())?, Cor::Vermelho))
    }
}

fn cena(_: u64) -> Cena {
    mirante(
        "Desafio 19.5: algo vem vindo",
        "Um flanqueador (F) procura você pelo escuro. Espere perto de uma porta.",
        Espreita,
    )
}
