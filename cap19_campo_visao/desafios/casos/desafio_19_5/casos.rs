//! Os casos e a cena do desafio 19.5.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Planta, Pos, Retangulo, Tile};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra};
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::{glifo_da_criatura, passo_do_flanqueador};
use crate::apoio::{Lente, mirante, passeios, planta, vista};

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

/// Para quem pisa em cada casa, o melhor caminho até o herói: quantas casas vistas, e quantas ao todo.
fn custos(mapa: &MapaMasmorra, campo: &CampoVisao, heroi: Pos) -> BTreeMap<Pos, (i32, i32)> {
    let (mut custos, mut fila) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, 0, heroi))]));
    while let Some(Reverse((vistas, casas, pos))) = fila.pop() {
        if mapa.eh_passavel(pos) && !custos.contains_key(&pos) {
            custos.insert(pos, (vistas, casas));
            let pisar =
                |outra| Reverse((vistas + i32::from(campo.esta_visivel(outra)), casas + 1, outra));
            fila.extend(pos.vizinhas().map(pisar));
        }
    }
    custos
}

/// De cada origem, aceita o primeiro passo de qualquer um dos melhores caminhos.
fn melhores_passos(mapa: &MapaMasmorra, heroi: Pos, raio: i32, origens: &[Pos]) {
    let campo = vista(heroi, raio, mapa);
    let custos = custos(mapa, &campo, heroi);
    for &origem in origens.iter().filter(|origem| origem.distancia(heroi) > 1) {
        let melhor = origem.vizinhas().iter().filter_map(|pos| custos.get(pos)).min();
        let passo = passo_do_flanqueador(origem, heroi, &campo, mapa);
        let vale = match passo {
            Some(pos) => {
                pos.distancia(origem) == 1 && melhor.is_some() && custos.get(&pos) == melhor
            }
            None => melhor.is_none(),
        };
        let glifo = |pos| match pos {
            _ if pos == heroi => '@',
            _ if pos == origem => 'F',
            _ if !mapa.eh_passavel(pos) => '#',
            _ if campo.esta_visivel(pos) => 'v',
            _ => '.',
        };
        let dizer = |custo: Option<&(i32, i32)>| {
            custo.map_or("nenhum".into(), |(vistas, casas)| {
                format!("{vistas} à vista, de {casas} casas")
            })
        };
        assert!(
            vale,
            "com o F em {origem} (v é o que o herói vê), veio {passo:?}\n{}o melhor caminho: {}\n\
             o melhor com esse passo: {}",
            mapa.area().desenho(glifo),
            dizer(melhor),
            dizer(passo.and_then(|pos| custos.get(&pos)))
        );
    }
}

/// Um só corredor fechado, em zigue-zague, que vai até 12 casas da casa 12,12.
fn zigue_zague() -> MapaMasmorra {
    let mut mapa = MapaMasmorra::new(24, 23, Tile::Parede);
    let linhas = (0..12).map(|vez| Retangulo::new(2, 2 * vez, 22, 1));
    let curvas =
        (0..11).map(|vez| Retangulo::new(if vez % 2 == 0 { 23 } else { 2 }, 2 * vez + 1, 1, 1));
    let volta =
        [Retangulo::new(0, 0, 1, 23), Retangulo::new(1, 0, 1, 1), Retangulo::new(1, 22, 1, 1)];
    for pos in linhas.chain(curvas).chain(volta).flat_map(Retangulo::posicoes) {
        mapa.definir_tile(pos, Tile::Chao);
    }
    mapa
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
    Caso("o glifo segue a regra para qualquer letra, em todas as direções", || {
        for (((mapa, paradas), raio), letra) in passeios().zip(1..).zip('a'..) {
            let (heroi, mut campo) = (paradas[1], vista(paradas[0], 9, &mapa));
            campo.calcular_shadowcast(heroi, raio, &mapa);
            for pos in mapa.passaveis() {
                let vista = campo.esta_visivel(pos);
                igual(
                    glifo_da_criatura(letra, pos, heroi, &campo),
                    if vista { Some(letra) } else { (pos.distancia(heroi) <= 3).then_some('?') },
                    format!(
                        "{letra:?} em {pos}, {} vista do herói em {heroi}",
                        if vista { "à" } else { "fora da" }
                    ),
                );
            }
        }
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
    Caso("uma casa vista a menos compensa qualquer volta, por maior que seja", || {
        melhores_passos(&zigue_zague(), Pos::new(12, 12), 20, &[Pos::new(23, 13)])
    }),
    Caso(
        "em qualquer mapa, o passo é o de um caminho menos visto e, entre esses, mais curto",
        || {
            for ((mapa, paradas), raio) in passeios().zip((2..6).cycle()) {
                let origens = Vec::from_iter(mapa.passaveis().step_by(4));
                melhores_passos(&mapa, paradas[0], raio, &origens);
            }
        },
    ),
    Caso("quem começa a mais de 12 casas também se aproxima", || {
        rastro("@..............F", 5, "@***************");
        rastro(&format!("F\n{}@", ".\n".repeat(14)), 5, &format!("{}@", "*\n".repeat(15)));
        rastro(
            "@.............#F\n#############.#.\n#############...",
            5,
            "@*************#*\n#############*#*\n#############***",
        );
    }),
    Caso("ao lado do herói, ou sem caminho, ele não anda", || {
        for desenho in ["@F.", "F.\n@.", "@#F.", "@=F.", "@#..............F"] {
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
