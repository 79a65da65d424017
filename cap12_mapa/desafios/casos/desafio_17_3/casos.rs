//! Os casos e a cena do desafio 17.3.

use std::collections::BTreeSet;

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos, Sorte};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual};

use super::resposta::{Goblin, Rolador};

pub const DESAFIO: Desafio = Desafio { numero: "17.3", casos: CASOS, cena };

fn amostra<T>(semente: u64, vezes: usize, rolar: impl Fn(&mut Rolador) -> T) -> Vec<T> {
    let mut rolador = Rolador::new(Sorte::new(semente));
    (0..vezes).map(|_| rolar(&mut rolador)).collect()
}

/// Tudo o que sai em muitas rolagens, em ordem e sem repetição.
fn saidas(rolar: impl Fn(&mut Rolador) -> i32) -> Vec<i32> {
    BTreeSet::from_iter(amostra(1, 2000, rolar)).into_iter().collect()
}

fn total(rolador: &mut Rolador, expressao: &str) -> i32 {
    rolador.rolar_dados(expressao).unwrap_or_else(|_| panic!("{expressao:?} é válida, e deu erro"))
}

const CASOS: &[Caso] = &[
    Caso("rolar inclui as duas pontas", || {
        for (minimo, maximo) in [(1, 6), (-2, 2), (10, 13), (5, 5)] {
            igual(
                saidas(|rolador| rolador.rolar(minimo, maximo)),
                Vec::from_iter(minimo..=maximo),
                format!("o que sai de rolar({minimo}, {maximo})"),
            );
        }
    }),
    Caso("chance acerta na proporção pedida", || {
        for (percentual, faixa) in
            [(0, 0..=0), (1, 10..=90), (30, 1050..=1350), (99, 3910..=3990), (100, 4000..=4000)]
        {
            let vezes = amostra(2, 4000, |rolador| rolador.chance(percentual));
            let acertos = vezes.iter().filter(|&&acertou| acertou).count();
            assert!(
                faixa.contains(&acertos),
                "chance({percentual}) acertou {acertos} vezes em 4000"
            );
        }
    }),
    Caso("uma expressão soma os dados e, uma vez só, o bônus", || {
        for (expressao, faixa) in [
            ("2d6+3", 5..=15),
            ("3d2", 3..=6),
            ("d12", 1..=12),
            ("d4+10", 11..=14),
            ("1d3+0", 1..=3),
            ("12d1+25", 37..=37),
        ] {
            igual(
                saidas(|rolador| total(rolador, expressao)),
                Vec::from_iter(faixa),
                format!("o que sai de {expressao}"),
            );
        }
    }),
    Caso("cada dado é rolado à parte", || {
        let totais = amostra(3, 3600, |rolador| total(rolador, "2d6"));
        let setes = totais.iter().filter(|&&total| total == 7).count();
        assert!(
            (490..=710).contains(&setes),
            "em 3600 rolagens de 2d6, o 7 sai umas 600 vezes, e saiu {setes}"
        );
    }),
    Caso("os números podem chegar a 1000", || {
        let mut rolador = Rolador::new(Sorte::new(4));
        igual(total(&mut rolador, "1000d1+1000"), 2000, "1000d1+1000");
        let soma = total(&mut rolador, "1000d1000");
        assert!((450_000..550_000).contains(&soma), "1000d1000 dá perto de 500500, e deu {soma}");
    }),
    Caso("o que foge da forma é um erro", || {
        let mut rolador = Rolador::new(Sorte::new(5));
        let erradas = "|d|6|2d|2d+3|2d6+|+3|0d6|2d0|1001d6|d1001|d6+1001|2d6-1|-2d6|d-6|d6+-1|d6+-0|\
            +2d6|d6++3|d6+1+2|2d6d6|dd6|2D6| 2d6|2d6 |2d6 + 3|xd6|2d6x|d6+x|1.5d6|é|２d6|\
            99999999999999999999d6|d99999999999999999999";
        for expressao in erradas.split('|') {
            if let Ok(total) = rolador.rolar_dados(expressao) {
                panic!("{expressao:?} devia ser um erro, e deu {total}");
            }
        }
    }),
    Caso("cada goblin tem a sua faixa de HP", || {
        for (goblin, faixa) in
            [(Goblin::Fraco, 6..=9), (Goblin::Normal, 11..=16), (Goblin::Forte, 16..=23)]
        {
            igual(
                saidas(|rolador| rolador.hp_do_goblin(goblin)),
                Vec::from_iter(faixa),
                format!("o HP do goblin {goblin:?}"),
            );
        }
    }),
    Caso("o acaso vem da Sorte recebida", || {
        let rolagens = |semente| {
            amostra(semente, 8, |r| {
                (r.rolar(1, 20), r.chance(50), total(r, "3d6"), r.hp_do_goblin(Goblin::Forte))
            })
        };
        igual(rolagens(6), rolagens(6), "as rolagens, com a mesma semente");
        assert!(rolagens(6) != rolagens(7), "duas sementes deram as mesmas rolagens");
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
