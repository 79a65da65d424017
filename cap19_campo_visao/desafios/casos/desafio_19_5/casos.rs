//! Os casos e a cena do desafio 19.5.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Planta, Pos, Retangulo, Tile};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra};
use tutor::{Caso, Cena, Conferencia, Desafio, Enganos};
use tutor::{desenhos_iguais, em_todos, exigir, no_cenario, valores_iguais};

use super::resposta::{glifo_da_criatura, passo_do_flanqueador};
use crate::apoio::{Lente, Passeio, mirante, planta, vista};

pub const DESAFIO: Desafio = Desafio { numero: "19.5", casos: CASOS, cena };

const PELO_ESCURO: &str = "vale o caminho com menos casas à vista, por maior que seja a volta \
    pelo escuro. Só conta o que está visível agora, e não o explorado.";
const O_MAIS_CURTO: &str = "entre dois caminhos com o mesmo número de casas à vista, ganha o mais \
    curto.";
const SEM_VOLTA: &str = "se a busca limitada a 12 casas não acha caminho, ainda vale o comum.";

/// O mapa como o flanqueador o enxerga, com a legenda.
fn cenario(mapa: &MapaMasmorra, campo: &CampoVisao, heroi: Pos, origem: Pos) -> String {
    let desenho = mapa.area().desenho(|pos| match pos {
        _ if pos == heroi => '@',
        _ if pos == origem => 'F',
        _ if mapa.eh_passavel(pos) && campo.esta_visivel(pos) => 'v',
        _ => mapa.tile_em(pos).glifo(),
    });
    format!("F em {origem} e herói em {heroi}; v é o que o herói vê\n{desenho}")
}

fn dizer(passo: Option<Pos>) -> String {
    passo.map_or("None".into(), |pos| format!("um passo para {pos}"))
}

/// Deixa o `F` andar até parar, e confere o rastro dele.
fn rastro(desenho: &str, raio: i32, esperado: &str, lembrete: &'static str) {
    let Planta { mapa, inicio, criaturas, .. } = planta(desenho);
    let mut campo = vista(criaturas[0].1, 99, &mapa); // o explorado não conta como visto
    campo.calcular_shadowcast(inicio, raio, &mapa);
    no_cenario(cenario(&mapa, &campo, inicio, criaturas[0].1), || {
        let passo = |&pos: &Pos| passo_do_flanqueador(pos, inicio, &campo, &mapa);
        let passos = Vec::from_iter(std::iter::successors(Some(criaturas[0].1), passo).take(60));
        for par in passos.windows(2) {
            let veio = format!("de {}, veio {}", par[0], dizer(Some(par[1])));
            exigir(
                par[0].distancia(par[1]) == 1,
                format!("cada passo é para uma casa vizinha; {veio}"),
            )
            .lembrete("devolva a primeira casa do caminho depois da origem.")?;
        }
        let obtido = mapa.area().desenho(|pos| match pos {
            _ if passos.contains(&pos) => '*',
            _ if pos == inicio => '@',
            _ => mapa.tile_em(pos).glifo(),
        });
        desenhos_iguais(obtido, esperado, "por onde o F passa (*), até parar")
            .engano(passos.contains(&inicio), "ao lado do herói, a resposta é `None`.")
            .lembrete(lembrete)
    });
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
        no_cenario(cenario(mapa, &campo, heroi, origem), || {
            let vizinhas = origem.vizinhas().into_iter().filter(|pos| custos.contains_key(pos));
            let melhor = vizinhas.min_by_key(|pos| custos[pos]);
            let passo = passo_do_flanqueador(origem, heroi, &campo, mapa);
            let [certo, obtido] = [melhor, passo].map(|passo| custos.get(&passo?));
            let contar = |passo, custo: Option<&(i32, i32)>| match custo {
                Some((vistas, casas)) => {
                    format!("{} (faltam {casas} casas, {vistas} delas à vista)", dizer(passo))
                }
                None => dizer(passo),
            };
            let vizinho = passo.is_none_or(|pos| pos.distancia(origem) == 1 && obtido.is_some());
            let mais_visto = obtido.zip(certo).map(|(obtido, certo)| obtido.0 > certo.0);
            exigir(
                vizinho && obtido == certo,
                format!("esperava: {}\n  e veio: {}", contar(melhor, certo), contar(passo, obtido)),
            )
            .lembrete_se(!vizinho, "o passo é para uma casa vizinha e passável, que leve ao herói.")
            .lembrete_se(mais_visto == Some(true), PELO_ESCURO)
            .lembrete_se(mais_visto == Some(false), O_MAIS_CURTO)
            .lembrete("há caminho. Uma casa à vista é cara, mas não é proibida.")
        });
    }
}

/// Confere o glifo de uma criatura em cada casa passável.
fn glifos(passeio: &Passeio, letra: char) -> Conferencia {
    let (heroi, campo) = (passeio.heroi(), passeio.campo());
    passeio.mapa.passaveis().try_for_each(|pos| {
        let (vista, distancia) = (campo.esta_visivel(pos), pos.distancia(heroi));
        let onde = if vista { "à vista" } else { "fora da vista" };
        let obtido = glifo_da_criatura(letra, pos, heroi, &campo);
        valores_iguais(
            obtido,
            if vista { Some(letra) } else { (distancia <= 3).then_some('?') },
            format!(
                "A criatura {letra:?} está em {pos}, {onde}, à distância {distancia}.\nO glifo"
            ),
        )
        .lembrete_se(vista, "à vista, a qualquer distância, aparece a `letra` recebida.")
        .lembrete_se(
            obtido == Some(letra),
            "a letra só aparece à vista, e explorado não é visível.",
        )
        .lembrete("o `?` vai até a distância 3, inclusive, medida com `pos.distancia(heroi)`.")
    })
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
        let passeio = Passeio::new("..#......\n..#######\n.........", 4, &[(0, 2), (3, 0)]);
        em_todos([passeio], |passeio| glifos(passeio, 'G'))
    }),
    Caso("o glifo segue a regra para qualquer letra, em todas as direções", || {
        em_todos(Passeio::sorteados(2), |passeio| glifos(passeio, 'a').and(glifos(passeio, 'Z')))
    }),
    Caso("o flanqueador dá a volta pelo escuro, mesmo sendo mais longe", || {
        rastro("@.....F\n.#####.\n.......", 5, "@.....*\n*#####*\n*******", PELO_ESCURO);
        rastro(
            "@....F......\n.##########.\n............",
            4,
            "@....*******\n*##########*\n************",
            PELO_ESCURO,
        );
    }),
    Caso("se os caminhos são igualmente vistos, vale o mais curto", || {
        rastro("@.....F\n.#####.\n.......", 2, "@******\n.#####.\n.......", O_MAIS_CURTO);
    }),
    Caso("uma casa vista a menos compensa qualquer volta, por maior que seja", || {
        melhores_passos(&zigue_zague(), Pos::new(12, 12), 20, &[Pos::new(23, 13)])
    }),
    Caso(
        "em qualquer mapa, o passo é o de um caminho menos visto e, entre esses, mais curto",
        || {
            for (Passeio { mapa, paradas, .. }, raio) in Passeio::sorteados(1).zip((2..6).cycle()) {
                melhores_passos(
                    &mapa,
                    paradas[0],
                    raio,
                    &Vec::from_iter(mapa.passaveis().step_by(4)),
                );
            }
        },
    ),
    Caso("quem começa a mais de 12 casas também se aproxima", || {
        rastro("@..............F", 5, "@***************", SEM_VOLTA);
        rastro(
            &format!("F\n{}@", ".\n".repeat(14)),
            5,
            &format!("{}@", "*\n".repeat(15)),
            SEM_VOLTA,
        );
        rastro(
            "@.............#F\n#############.#.\n#############...",
            5,
            "@*************#*\n#############*#*\n#############***",
            SEM_VOLTA,
        );
    }),
    Caso("ao lado do herói, ou sem caminho, ele não anda", || {
        for desenho in ["@F.", "F.\n@.", "@#F.", "@=F.", "@#..............F"] {
            let Planta { mapa, inicio, criaturas, .. } = planta(desenho);
            let (origem, campo) = (criaturas[0].1, vista(inicio, 5, &mapa));
            no_cenario(cenario(&mapa, &campo, inicio, origem), || {
                let passo = passo_do_flanqueador(origem, inicio, &campo, &mapa);
                exigir(passo.is_none(), format!("esperava None, e veio {}", dizer(passo)))
                    .lembrete_se(
                        origem.distancia(inicio) == 1,
                        "ao lado do herói, a resposta é `None`.",
                    )
                    .lembrete("paredes e vidros barram os pés. Sem caminho, ele não sai do lugar.")
            });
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
