//! Os casos e a cena do desafio 34.7.

use cap34_strategy_command::demo::demonstracao;
use cap34_strategy_command::{Acao, Combate, IAAgressiva};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::{AcaoDesfazerMultiplo, Rebobinar};
use palco::Duelo;

pub const DESAFIO: Desafio = Desafio { numero: "34.7", casos: CASOS, cena };

/// Cinco ações no histórico: o `X` andou da coluna 0 até a 5.
fn cinco_passos() -> Duelo {
    let mut duelo = Duelo::new("X.......@", IAAgressiva);
    duelo.jogar(5);
    duelo
}

const CASOS: &[Caso] = &[
    Caso("desfazer_n volta n ações, ou as que houver", || {
        for (n, esperado) in
            [(0, (0, 5)), (2, (2, 3)), (5, (5, 0)), (6, (5, 0)), (usize::MAX, (5, 0))]
        {
            let mut duelo = cinco_passos();
            let desfeitas = duelo.combate.gerenciador.desfazer_n(n, &mut duelo.combate.mundo);
            igual(
                (desfeitas, duelo.casa().0),
                esperado,
                format!("(desfeitas, ações que restam) de 5, com n = {n}"),
            );
        }
    }),
    Caso("refazer_n avança n ações, ou as que houver", || {
        for (n, esperado) in
            [(0, (0, 2)), (2, (2, 4)), (3, (3, 5)), (4, (3, 5)), (usize::MAX, (3, 5))]
        {
            let mut duelo = cinco_passos();
            (0..3).for_each(|_| _ = duelo.combate.desfazer());
            let refeitas = duelo.combate.gerenciador.refazer_n(n, &mut duelo.combate.mundo);
            igual(
                (refeitas, duelo.casa().0),
                esperado,
                format!("(refeitas, ações feitas), havendo 3 por refazer, com n = {n}"),
            );
        }
    }),
    Caso("a ação desfaz várias, e não entra no histórico", || {
        let mut duelo = cinco_passos();
        AcaoDesfazerMultiplo::new(3).executar(&mut duelo.combate);
        let gerenciador = &duelo.combate.gerenciador;
        igual(
            (duelo.casa().0, gerenciador.total_feitas(), gerenciador.total_desfeitas()),
            (2, 2, 3),
            "(coluna, feitas, desfeitas)",
        );
    }),
    Caso("desfazer a ação refaz só o que ela desfez", || {
        for n in [0, 2, 99] {
            let (mut duelo, mut acao) = (cinco_passos(), AcaoDesfazerMultiplo::new(n));
            duelo.combate.desfazer();
            for _ in 0..2 {
                acao.executar(&mut duelo.combate);
                acao.desfazer(&mut duelo.combate);
                igual(
                    duelo.casa().0,
                    4,
                    format!(
                        "as ações feitas, que eram 4 de 5, depois de executar e desfazer com n = \
                         {n}"
                    ),
                );
            }
        }
    }),
    Caso("a descrição diz o n pedido, mesmo antes de executar", || {
        let descricao = AcaoDesfazerMultiplo::new(73).descricao(&cinco_passos().combate);
        assert!(descricao.contains("73"), "com n = 73, veio {descricao:?}");
        let (mut duelo, mut acao) = (cinco_passos(), AcaoDesfazerMultiplo::new(73));
        acao.executar(&mut duelo.combate);
        let descricao = acao.descricao(&duelo.combate);
        assert!(descricao.contains("73"), "com n = 73, depois de executar, veio {descricao:?}");
    }),
];

fn cena(semente: u64) -> Cena {
    let voltar = |combate: &mut Combate| AcaoDesfazerMultiplo::new(10).executar(combate);
    let avancar = |combate: &mut Combate| _ = combate.gerenciador.refazer_n(10, &mut combate.mundo);
    let arena = demonstracao(None, semente);
    tutor::cena(arena.com_salto("z", "volta 10", voltar).com_salto("x", "avança 10", avancar))
}
