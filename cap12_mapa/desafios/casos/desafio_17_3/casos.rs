//! Os casos e a cena do desafio 17.3.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos, Sorte};
use tutor::*;

use super::resposta::{Goblin, Rolador};

pub const DESAFIO: Desafio = Desafio { numero: "17.3", casos: CASOS, cena };

const VEZES: usize = 2000;

fn amostra<T>(semente: u64, vezes: usize, rolar: impl Fn(&mut Rolador) -> T) -> Vec<T> {
    let mut rolador = Rolador::new(Sorte::new(semente));
    (0..vezes).map(|_| rolar(&mut rolador)).collect()
}

fn contar<T: PartialEq>(saidas: &[T], valor: T) -> usize {
    saidas.iter().filter(|&saida| *saida == valor).count()
}

/// Confere que saem todos os números da `faixa`, e só eles. Se é `um_dado` só, cada um deve sair
/// mais ou menos tanto quanto os outros.
fn sai(
    chamada: &str,
    faixa: RangeInclusive<i32>,
    um_dado: bool,
    rolar: impl Fn(&mut Rolador) -> i32,
) {
    no_cenario(format!("{chamada}, {VEZES} vezes"), || {
        let saidas = amostra(1, VEZES, &rolar);
        let obtidos = Vec::from_iter(BTreeSet::from_iter(saidas.clone()));
        let certos = Vec::from_iter(faixa.clone());
        let queixa =
            format!("deviam sair os números {certos:?},\n           e saíram os {obtidos:?}");
        exigir(obtidos == certos, queixa)
            .lembrete_se(
                obtidos.len() == 1 && certos.len() > 1,
                "cada sorteio faz andar a `Sorte` guardada. Uma cópia dela daria sempre o mesmo.",
            )
            .lembrete_se(chamada.starts_with("rolar("), "sorte.entre já inclui as duas pontas.")
            .lembrete(
                "cada dado é rolado à parte, de 1 ao número de faces, e o bônus entra uma vez só.",
            )?;
        let media = VEZES / certos.len();
        certos.into_iter().filter(|_| um_dado).try_for_each(|valor| {
            let vezes = contar(&saidas, valor);
            let queixa = format!("o {valor} devia sair umas {media} vezes, e saiu {vezes}");
            exigir((media * 6 / 10..=media * 14 / 10).contains(&vezes), queixa)
                .lembrete("um dado é um sorteio só, de 1 ao número de faces.")
        })
    });
}

fn total(rolador: &mut Rolador, expressao: &str) -> i32 {
    rolador.rolar_dados(expressao).unwrap_or_else(|erro| {
        let queixa = exigir(false, format!("{expressao:?} é válida, e deu o erro \"{erro}\""))
            .lembrete("o N e o +B podem faltar, o B pode ser 0, e os três podem valer 1000.");
        panic!("{}", queixa.unwrap_err())
    })
}

fn segue_a_semente<T: PartialEq>(chamada: &str, rolar: fn(&mut Rolador) -> T) {
    no_cenario(format!("{chamada}, 40 vezes"), || {
        let com = |semente| amostra(semente, 40, rolar);
        exigir(com(6) == com(6), "dois roladores de mesma semente deram resultados diferentes")
            .and(exigir(com(6) != com(7), "as sementes 6 e 7 deram os mesmos resultados"))
            .lembrete("guarde a `Sorte` que `new` recebe, e tire dela todos os sorteios.")
    });
}

const CASOS: &[Caso] = &[
    Caso("rolar inclui as duas pontas", || {
        for (de, ate) in [(1, 6), (-2, 2), (10, 13), (5, 5)] {
            sai(&format!("rolar({de}, {ate})"), de..=ate, false, |rolador| rolador.rolar(de, ate));
        }
    }),
    Caso("chance acerta na proporção pedida", || {
        for (percentual, folga) in [(0, 0), (100, 0), (30, 150), (1, 30), (99, 30)] {
            no_cenario(format!("chance({percentual}), 4000 vezes"), || {
                let acertos = contar(&amostra(2, 4000, |rolador| rolador.chance(percentual)), true);
                let media = 40 * percentual as usize;
                let queixa =
                    format!("esperava {media} acertos (com folga de {folga}), e houve {acertos}");
                exigir(acertos.abs_diff(media) <= folga, queixa)
                    .lembrete("sorteie de 1 a 100, e acerte se o número não passa do percentual.")
            });
        }
    }),
    Caso("uma expressão soma os dados e, uma vez só, o bônus", || {
        for (expressao, faixa, um_dado) in [
            ("d12", 1..=12, true),
            ("d4+10", 11..=14, true),
            ("1d3+0", 1..=3, true),
            ("3d2", 3..=6, false),
            ("2d6+3", 5..=15, false),
            ("12d1+25", 37..=37, false),
        ] {
            let chamada = format!("rolar_dados({expressao:?})");
            sai(&chamada, faixa, um_dado, |rolador| total(rolador, expressao));
        }
    }),
    Caso("cada dado é rolado à parte", || {
        no_cenario("rolar_dados(\"2d6\"), 3600 vezes", || {
            let setes = contar(&amostra(3, 3600, |rolador| total(rolador, "2d6")), 7);
            exigir(
                (490..=710).contains(&setes),
                format!("o 7 devia sair umas 600 vezes, e saiu {setes}"),
            )
            .lembrete("um sorteio de 2 a 12 não são dois dados. Role um por vez, e some.")
        })
    }),
    Caso("os números podem chegar a 1000", || {
        for (expressao, media, folga) in [("1000d1+1000", 2000, 0), ("1000d1000", 500_500, 50_500)]
        {
            no_cenario(format!("rolar_dados({expressao:?})"), || {
                let soma = total(&mut Rolador::new(Sorte::new(4)), expressao);
                exigir(
                    soma.abs_diff(media) <= folga,
                    format!("esperava {media} (com folga de {folga}), e veio {soma}"),
                )
            });
        }
    }),
    Caso("o que foge da forma é um erro", || {
        let grupos = [
            (
                "|d|6|2d|2d+3|2d6+|+3",
                "só o N pode ficar vazio. O `d` e o F são obrigatórios, e um `+` pede um B.",
            ),
            (
                "0d6|2d0|1001d6|d1001|d6+1001|99999999999999999999d6|d99999999999999999999",
                "N e F vão de 1 a 1000, e B, de 0 a 1000. Confira os três antes de rolar.",
            ),
            (
                "2d6-1|-2d6|d-6|d6+-1|d6+-0|+2d6|d6++3",
                "parse aceita um sinal, como em \"+3\". Confira antes que só há algarismos.",
            ),
            (
                "d6+1+2|2d6d6|dd6|2D6| 2d6|2d6 |2d6 + 3|xd6|2d6x|d6+x|1.5d6|é|２d6",
                "não conserte o texto nem ignore o que sobra: cada pedaço só pode ter algarismos.",
            ),
        ];
        for (expressoes, lembrete) in grupos {
            for expressao in expressoes.split('|') {
                no_cenario(format!("rolar_dados({expressao:?})"), || {
                    let obtido = Rolador::new(Sorte::new(5)).rolar_dados(expressao);
                    exigir(obtido.is_err(), format!("devia ser um erro, e veio {obtido:?}"))
                        .lembrete(lembrete)
                });
            }
        }
    }),
    Caso("cada goblin tem o seu dado de HP", || {
        for (goblin, faixa) in
            [(Goblin::Fraco, 6..=9), (Goblin::Normal, 11..=16), (Goblin::Forte, 16..=23)]
        {
            let chamada = format!("hp_do_goblin(Goblin::{goblin:?})");
            sai(&chamada, faixa, true, |rolador| rolador.hp_do_goblin(goblin));
        }
    }),
    Caso("o acaso vem da Sorte recebida", || {
        segue_a_semente("rolar(1, 20)", |rolador| rolador.rolar(1, 20));
        segue_a_semente("chance(50)", |rolador| rolador.chance(50));
        segue_a_semente("rolar_dados(\"3d6\")", |rolador| total(rolador, "3d6"));
        segue_a_semente("hp_do_goblin(Goblin::Forte)", |rolador| {
            rolador.hp_do_goblin(Goblin::Forte)
        });
    }),
];

const EXPRESSOES: [&str; 4] = ["2d6", "d12", "3d4+1", "2d6-1"];

fn cena(semente: u64) -> Cena {
    tutor::cena(Tabuleiro {
        titulo: "Desafio 17.3: rolador de dados",
        explicacao: "À esquerda, o HP de vinte goblins de cada força. À direita, quantas vezes \
            saiu cada total em 120 rolagens: dois dados fazem um morro, e um só, não.",
        teclas: vec![(".", "rola de novo"), ("Tab", "troca os dados")],
        estado: (semente, 0),
        reagir: |(semente, escolhida): &mut (u64, usize), tecla| match tecla {
            Tecla::Tab => *escolhida = (*escolhida + 1) % EXPRESSOES.len(),
            _ => *semente = semente.wrapping_add(1),
        },
        desenhar: |&(semente, escolhida), tela| {
            let mut rolador = Rolador::new(Sorte::new(semente));
            for (y, goblin) in [(0, Goblin::Fraco), (4, Goblin::Normal), (8, Goblin::Forte)] {
                tela.desenhar_string(Pos::new(0, y), &format!("Goblin {goblin:?}"), Cor::Verde);
                for vez in 0..20 {
                    let hp = format!("{:2}", rolador.hp_do_goblin(goblin));
                    tela.desenhar_string(
                        Pos::new(vez % 10 * 3, y + 1 + vez / 10),
                        &hp,
                        Cor::Padrao,
                    );
                }
            }
            let expressao = EXPRESSOES[escolhida];
            tela.desenhar_string(Pos::new(33, 0), expressao, Cor::Amarelo);
            match (0..120).map(|_| rolador.rolar_dados(expressao)).collect::<Result<Vec<_>, _>>() {
                Ok(totais) => {
                    for (y, &valor) in (1..).zip(&BTreeSet::from_iter(totais.clone())) {
                        let barra =
                            "#".repeat(totais.iter().filter(|&&total| total == valor).count());
                        tela.desenhar_string(
                            Pos::new(33, y),
                            &format!("{valor:2} {barra}"),
                            Cor::Ciano,
                        );
                    }
                }
                Err(erro) => {
                    tela.desenhar_string(Pos::new(33, 1), &erro.to_string(), Cor::Vermelho);
                }
            }
        },
    })
}
