//! Os casos e a cena do desafio 34.7.

use cap34_strategy_command::demo::demonstracao;
use cap34_strategy_command::{Acao, Combate, IAAgressiva};
use tutor::{Caso, Cena, Desafio, Enganos, exigir};

use super::resposta::{AcaoDesfazerMultiplo, Rebobinar};
use palco::Duelo;

pub const DESAFIO: Desafio = Desafio { numero: "34.7", casos: CASOS, cena };

/// O `X` andou da coluna 0 até a 5, e tantos desses passos foram desfeitos.
fn cinco_passos(desfeitos: usize) -> Duelo {
    let mut duelo = Duelo::new("X.......@", IAAgressiva);
    duelo.jogar(5);
    (0..desfeitos).for_each(|_| _ = duelo.desfazer());
    duelo
}

/// Exige que tantos dos cinco passos estejam feitos, no histórico e no mapa.
fn conferir_feitas(duelo: &mut Duelo, feitas: usize, lembrete: &'static str) {
    let pode_desfazer = |duelo: &Duelo| duelo.combate.gerenciador.total_feitas();
    let pode_refazer = |duelo: &Duelo| duelo.combate.gerenciador.total_desfeitas();
    duelo
        .conferir("quantas ações estão feitas", pode_desfazer, feitas, lembrete)
        .conferir("quantas ações há por refazer", pode_refazer, 5 - feitas, lembrete)
        .conferir("a coluna do X", |duelo| duelo.casa().0 as usize, feitas, lembrete);
}

fn executar(duelo: &mut Duelo, acao: &mut AcaoDesfazerMultiplo, n: usize) {
    duelo.lance(format!("`executar` da sua ação, com n = {n}"), |combate| acao.executar(combate));
}

fn desfazer(duelo: &mut Duelo, acao: &mut AcaoDesfazerMultiplo) {
    duelo.lance("`desfazer` da sua ação", |combate| acao.desfazer(combate));
}

const ATE_N: &str = "ande uma ação por vez, no máximo `n` vezes, e pare no primeiro `false`.";
const QUANTAS: &str = "devolva quantas ações andaram de fato, que podem ser menos que `n`.";
const SO_AS_SUAS: &str = "guarde, num campo à parte do `n`, quantas ações o último `executar` \
    desfez, e refaça só essas.";

const CASOS: &[Caso] = &[
    Caso("desfazer_n volta n ações, ou as que houver", || {
        for n in [0, 2, 5, 6, usize::MAX] {
            let (mut duelo, mut resposta) = (cinco_passos(0), 0);
            duelo.lance(format!("desfazer_n({n})"), |combate| {
                resposta = combate.gerenciador.desfazer_n(n, &mut combate.mundo);
            });
            conferir_feitas(&mut duelo, 5 - n.min(5), ATE_N);
            duelo.conferir("o que desfazer_n devolveu", |_| resposta, n.min(5), QUANTAS);
        }
    }),
    Caso("refazer_n avança n ações, ou as que houver", || {
        for n in [0, 2, 3, 4, usize::MAX] {
            let (mut duelo, mut resposta) = (cinco_passos(3), 0);
            duelo.lance(format!("refazer_n({n})"), |combate| {
                resposta = combate.gerenciador.refazer_n(n, &mut combate.mundo);
            });
            conferir_feitas(&mut duelo, 2 + n.min(3), ATE_N);
            duelo.conferir("o que refazer_n devolveu", |_| resposta, n.min(3), QUANTAS);
        }
    }),
    Caso("a ação desfaz várias, e não entra no histórico", || {
        let mut duelo = cinco_passos(0);
        executar(&mut duelo, &mut AcaoDesfazerMultiplo::new(3), 3);
        conferir_feitas(&mut duelo, 2, "basta que `executar` chame o seu `desfazer_n`.");
    }),
    Caso("desfazer a ação refaz só o que ela desfez, a cada vez", || {
        for n in [0, 2, 99] {
            let (mut duelo, mut acao) = (cinco_passos(4), AcaoDesfazerMultiplo::new(n));
            // Entre um uso e outro, o histórico cresce e encolhe.
            for feitas in [1, 4, 1] {
                while duelo.combate.gerenciador.total_feitas() < feitas {
                    duelo.refazer();
                }
                while duelo.combate.gerenciador.total_feitas() > feitas {
                    duelo.desfazer();
                }
                executar(&mut duelo, &mut acao, n);
                conferir_feitas(&mut duelo, feitas.saturating_sub(n), SO_AS_SUAS);
                desfazer(&mut duelo, &mut acao);
                conferir_feitas(&mut duelo, feitas, SO_AS_SUAS);
            }
        }
    }),
    Caso("a descrição diz o n pedido, mesmo antes de executar", || {
        let (mut duelo, mut acao) = (cinco_passos(0), AcaoDesfazerMultiplo::new(73));
        for quando in ["antes", "depois"] {
            let frase = acao.descricao(&duelo.combate);
            let queixa = format!("com n = 73, {quando} de executar, a descrição foi {frase:?}");
            let lembrete = "a frase leva o `n` pedido, e não quantas ações foram desfeitas.";
            duelo.exigir(exigir(frase.contains("73"), queixa).lembrete(lembrete));
            executar(&mut duelo, &mut acao, 73);
        }
    }),
];

fn cena(semente: u64) -> Cena {
    let voltar = |combate: &mut Combate| AcaoDesfazerMultiplo::new(10).executar(combate);
    let avancar = |combate: &mut Combate| _ = combate.gerenciador.refazer_n(10, &mut combate.mundo);
    let arena = demonstracao(None, semente);
    tutor::cena(arena.com_salto("z", "volta 10", voltar).com_salto("x", "avança 10", avancar))
}
