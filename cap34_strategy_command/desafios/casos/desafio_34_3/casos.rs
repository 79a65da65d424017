//! Os casos e a cena do desafio 34.3.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Ficha, IAPatrulha, Inimigo};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::IAPatrulhaMultipla;
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.3", casos: CASOS, cena };

/// O `X` começa na coluna 4 de um corredor, e as rotas são listas de colunas.
fn patrulha(rotas: &[&[i32]], da_criacao: u64, do_mundo: u64) -> Duelo {
    let rotas = rotas.iter().map(|rota| rota.iter().map(|&x| Pos::new(x, 0)).collect()).collect();
    Duelo::new(
        "....X....\n########.\n@........",
        IAPatrulhaMultipla::new(rotas, &mut Sorte::new(da_criacao)),
    )
    .com_semente(do_mundo)
}

/// As colunas por que passa, sem contar as pausas.
fn trajeto(mut duelo: Duelo, turnos: usize) -> Vec<i32> {
    let mut colunas = duelo.acompanhar(turnos, |duelo| duelo.casa().0);
    colunas.dedup();
    colunas
}

const DUAS: &[&[i32]] = &[&[2, 4], &[6, 4]];

const CASOS: &[Caso] = &[
    Caso("visita os pontos em ordem, e recomeça", || {
        let colunas = trajeto(patrulha(&[&[6, 3, 5]], 1, 1), 16);
        assert!(
            colunas.starts_with(&[5, 6, 5, 4, 3, 4, 5, 6, 5]),
            "saindo da coluna 4 pela rota [6, 3, 5], passou por {colunas:?}"
        );
    }),
    Caso("a primeira rota é sorteada na criação, com chances iguais", || {
        let para_oeste =
            (0..200).filter(|&semente| patrulha(DUAS, semente, 1).jogar(1).casa().0 == 3).count();
        assert!(
            (70..=130).contains(&para_oeste),
            "de duas rotas, a primeira saiu {para_oeste} vezes em 200"
        );
    }),
    Caso("só ao fim de cada volta sorteia de novo, e pode repetir a rota", || {
        let colunas = trajeto(patrulha(DUAS, 1, 1), 400);
        let voltas: Vec<&[i32]> = colunas.chunks_exact(4).collect();
        assert!(
            voltas.iter().all(|volta| matches!(volta, [3, 2, 3, 4] | [5, 6, 5, 4])),
            "largou uma volta no meio: {colunas:?}"
        );
        let trocas =
            100 * voltas.windows(2).filter(|par| par[0] != par[1]).count() / voltas.len().max(1);
        assert!((25..=75).contains(&trocas), "entre duas rotas, trocou em {trocas}% das voltas");
    }),
    Caso("rotas vazias não contam; sem nenhuma, aguarda", || {
        for semente in 0..12 {
            igual(
                patrulha(&[&[], &[6], &[]], semente, semente).acompanhar(4, |duelo| duelo.casa().0),
                [5, 6, 6, 6],
                "as colunas, com as rotas [], [6] e []",
            );
        }
        igual(trajeto(patrulha(&[], 1, 1), 3), [4], "as colunas, sem rotas");
        igual(trajeto(patrulha(&[&[], &[]], 1, 1), 3), [4], "as colunas, só com rotas vazias");
    }),
    Caso("depois de ver o herói, persegue-o mesmo sem vê-lo", || {
        let mut duelo = patrulha(DUAS, 1, 1);
        duelo.por_heroi_em(8, 0).jogar(1).por_heroi_em(5, 2);
        igual(
            duelo.danos(8),
            [0, 0, 0, 0, 0, 0, 0, DANO],
            "o dano em cada turno, com o herói escondido a 8 passos",
        );
    }),
    Caso("entre três rotas e uma vazia, as três têm a mesma chance em toda volta", || {
        let rotas: &[&[i32]] = &[&[], &[3, 4], &[5, 4], &[6, 4]];
        let mut vezes = [[0; 3]; 2];
        for semente in 0..240 {
            // A semente da criação só muda a primeira volta; a do mundo, só a segunda.
            for (volta, (da_criacao, do_mundo)) in
                [(semente, 1), (1, semente)].into_iter().enumerate()
            {
                let colunas = trajeto(patrulha(rotas, da_criacao, do_mundo), 10);
                match colunas.split(|&coluna| coluna == 4).nth(volta) {
                    Some([3]) => vezes[volta][0] += 1,
                    Some([5]) => vezes[volta][1] += 1,
                    Some([5, 6, 5]) => vezes[volta][2] += 1,
                    _ => panic!("com as rotas {rotas:?}, passou por {colunas:?}"),
                }
            }
        }
        for (volta, vezes) in (1..).zip(vezes) {
            assert!(
                vezes.iter().all(|vezes| (52..=108).contains(vezes)),
                "na {volta}ª volta, em 240 sementes, as rotas saíram {vezes:?} vezes"
            );
        }
    }),
    Caso("depois de ver o herói, age como IAPatrulha", || {
        let avisada = |mut duelo: Duelo| duelo.por_heroi_em(8, 0).jogar(1).mente();
        JOGADAS.comparar(
            |_| avisada(patrulha(DUAS, 1, 1)),
            |rota| avisada(Duelo::new("....X....\n@", IAPatrulha::new(rota))),
        )
    }),
    Caso("todo turno se desfaz", || {
        patrulha(DUAS, 1, 1).conferir_desfazer(20);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        patrulha(DUAS, 1, 1).conferir_salvar(20);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 34.3: várias rotas",
        "Fique longe, e veja o guarda (E) escolher um caminho a cada volta.",
        semente,
        |pos| {
            let rotas =
                [(4, 1), (2, -1), (0, 1)].map(|desvio| vec![pos + desvio.into(), pos]).into();
            Inimigo::new(
                Ficha::new("Guarda", 'E', pos, 30, 4, 2),
                IAPatrulhaMultipla::new(rotas, &mut Sorte::new(semente)),
            )
        },
    ))
}
