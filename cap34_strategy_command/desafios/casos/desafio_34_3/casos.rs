//! Os casos e a cena do desafio 34.3.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Ficha, IAPatrulha, Inimigo};
use tutor::{Caso, Cena, Desafio, Enganos, exigir};

use super::resposta::IAPatrulhaMultipla;
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.3", casos: CASOS, cena };

/// O `X` começa na coluna 4 de um corredor, e as rotas são listas de colunas.
fn patrulha(rotas: &[&[i32]], da_criacao: u64, do_mundo: u64) -> Duelo {
    let legenda = format!("As rotas, em colunas da linha de cima, são {rotas:?}.");
    let rotas = rotas.iter().map(|rota| rota.iter().map(|&x| Pos::new(x, 0)).collect()).collect();
    Duelo::new(
        "....X....\n########.\n@........",
        IAPatrulhaMultipla::new(rotas, &mut Sorte::new(da_criacao)),
    )
    .com_semente(do_mundo)
    .com_legenda(legenda)
}

/// As colunas por que passa, sem contar as pausas.
fn trajeto(duelo: &mut Duelo, turnos: usize) -> Vec<i32> {
    let mut colunas = duelo.acompanhar(turnos, |duelo| duelo.casa().0);
    colunas.dedup();
    colunas
}

const DUAS: &[&[i32]] = &[&[2, 4], &[6, 4]];

const EM_ORDEM: &str = "só passe ao próximo ponto ao pisar no da vez, e só sorteie outra rota \
    depois de visitar todos os pontos desta.";
const MESMA_CHANCE: &str = "sorteie entre todas as rotas que não são vazias, inclusive a \
    que acabou de ser feita: na criação, com a `Sorte` de `new`; depois, com a de `decidir`.";

const CASOS: &[Caso] = &[
    Caso("visita os pontos em ordem, e recomeça", || {
        let (mut duelo, certas) = (patrulha(&[&[6, 3, 5]], 1, 1), [5, 6, 5, 4, 3, 4, 5, 6, 5]);
        let colunas = trajeto(&mut duelo, 16);
        let queixa = format!("devia passar pelas colunas {certas:?}, e passou por {colunas:?}");
        duelo.exigir(exigir(colunas.starts_with(&certas), queixa).lembrete(EM_ORDEM));
    }),
    Caso("a primeira rota é sorteada na criação, com chances iguais", || {
        let vezes =
            (0..200).filter(|&semente| patrulha(DUAS, semente, 1).jogar(1).casa().0 == 3).count();
        let queixa = format!(
            "de 200 patrulhas, umas 100 deviam começar pela primeira rota, e foram {vezes}"
        );
        let conferencia = exigir((70..=130).contains(&vezes), queixa);
        patrulha(DUAS, 1, 1).exigir(conferencia.lembrete(MESMA_CHANCE));
    }),
    Caso("só ao fim de cada volta sorteia de novo, e pode repetir a rota", || {
        // A segunda lista tem uma rota que passa pelo seu último ponto antes de acabar.
        for (rotas, inteiras) in [
            (DUAS, [[3, 2, 3, 4], [5, 6, 5, 4]]),
            (&[&[3, 4, 5, 4], &[6, 4]], [[3, 4, 5, 4], [5, 6, 5, 4]]),
        ] {
            let colunas = trajeto(&mut patrulha(rotas, 1, 1), 400);
            let (voltas, cena) = (Vec::from_iter(colunas.chunks_exact(4)), patrulha(rotas, 1, 1));
            for (numero, volta) in (1..).zip(&voltas) {
                let queixa = format!(
                    "a {numero}ª volta devia passar pelas colunas {:?} ou {:?}, e passou \
                     por {volta:?}",
                    inteiras[0], inteiras[1]
                );
                let inteira = inteiras.iter().any(|inteira| inteira == volta);
                cena.exigir(exigir(inteira, queixa).lembrete(EM_ORDEM));
            }
            let trocas = voltas.windows(2).filter(|par| par[0] != par[1]).count();
            let trocas = 100 * trocas / voltas.len().max(1);
            let queixa =
                format!("devia trocar de rota em uns 50% das voltas, e trocou em {trocas}%");
            cena.exigir(exigir((25..=75).contains(&trocas), queixa).lembrete(MESMA_CHANCE));
        }
    }),
    Caso("rotas vazias não contam; sem nenhuma, aguarda", || {
        for semente in 0..12 {
            patrulha(&[&[], &[6], &[]], semente, semente)
                .conferir_colunas([5, 6, 6, 6], "tire as rotas vazias antes de sortear.");
        }
        let lembrete = "sem nenhuma rota, a patrulha aguarda.";
        patrulha(&[], 1, 1).conferir_colunas([4; 3], lembrete);
        patrulha(&[&[], &[]], 1, 1).conferir_colunas([4; 3], lembrete);
    }),
    Caso("depois de ver o herói, persegue-o mesmo sem vê-lo", || {
        let lembrete = "anote num campo que o herói foi visto, e daí em diante use `avancar`.";
        let mut duelo = patrulha(DUAS, 1, 1);
        duelo.por_heroi_em(8, 0).conferir_colunas([5], lembrete).por_heroi_em(5, 2);
        duelo.conferir_colunas([6, 7, 8, 8, 8, 7, 6], lembrete).conferir_danos([DANO], lembrete);
    }),
    Caso("mesmo sem nenhuma rota, persegue o herói que vê", || {
        let lembrete = "sem rotas, a patrulha só aguarda enquanto não vê o herói.";
        patrulha(&[], 1, 1).por_heroi_em(8, 0).conferir_colunas([5, 6, 7], lembrete);
        patrulha(&[&[], &[]], 1, 1).por_heroi_em(8, 0).conferir_colunas([5, 6, 7], lembrete);
    }),
    Caso("entre três rotas e uma vazia, as três têm a mesma chance em toda volta", || {
        let rotas: &[&[i32]] = &[&[], &[3, 4], &[5, 4], &[6, 4]];
        let mut vezes = [[0; 3]; 2];
        for semente in 0..240 {
            // A semente da criação só muda a primeira volta; a do mundo, só a segunda.
            for (volta, (da_criacao, do_mundo)) in
                [(semente, 1), (1, semente)].into_iter().enumerate()
            {
                let mut duelo = patrulha(rotas, da_criacao, do_mundo);
                match trajeto(&mut duelo, 10).split(|&coluna| coluna == 4).nth(volta) {
                    Some([3]) => vezes[volta][0] += 1,
                    Some([5]) => vezes[volta][1] += 1,
                    Some([5, 6, 5]) => vezes[volta][2] += 1,
                    _ => duelo.exigir(
                        exigir(false, format!("a {}ª volta não segue rota nenhuma", volta + 1))
                            .lembrete(EM_ORDEM),
                    ),
                }
            }
        }
        for (volta, vezes) in (1..).zip(vezes) {
            for (rota, vezes) in rotas[1..].iter().zip(vezes) {
                let queixa = format!(
                    "em 240 sorteios da {volta}ª volta, a rota {rota:?} devia sair umas \
                     80 vezes, e saiu {vezes}"
                );
                let conferencia = exigir((52..=108).contains(&vezes), queixa);
                patrulha(rotas, 1, 1).exigir(conferencia.lembrete(MESMA_CHANCE));
            }
        }
    }),
    Caso("depois de ver o herói, age como IAPatrulha", || {
        let avisada = |mut duelo: Duelo| duelo.por_heroi_em(8, 0).jogar(1).mente();
        JOGADAS
            .com_lembrete("este X já viu o herói. Daí em diante, a ação é sempre `avancar`.")
            .comparar(
                |_| avisada(patrulha(DUAS, 1, 1)),
                |rota| avisada(Duelo::new("....X....\n@", IAPatrulha::new(rota))),
            )
    }),
    Caso("todo turno se desfaz", || {
        patrulha(DUAS, 1, 1).conferir_desfazer(20);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        patrulha(DUAS, 1, 1).conferir_salvar(20);
        let mut duelo = patrulha(DUAS, 1, 1);
        duelo.por_heroi_em(8, 0).jogar(1).por_heroi_em(5, 2).conferir_salvar(8);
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
