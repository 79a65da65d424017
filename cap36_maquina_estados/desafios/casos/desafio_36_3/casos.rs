//! Os casos e a cena do desafio 36.3.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::{BossEscalado, Escalada, PADRAO};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.3", casos: CASOS, cena };

fn boss(escalada: Escalada) -> Duelo {
    Duelo::new("@#X\n...", MaquinaEstados::new(BossEscalado::new(escalada)))
}

/// Cada par é um número de golpes e o limiar que deve valer depois deles.
fn conferir(escalada: Escalada, pares: &[(usize, i32)]) {
    for &(golpes, limiar) in pares {
        for (hp, esperado) in [(limiar, "BossEscalado"), (limiar - 1, "BossFaseDois")] {
            let mut duelo = boss(escalada);
            (0..golpes).for_each(|_| _ = duelo.ferir(3));
            igual(
                duelo.com_hp(hp).jogar(1).estado(),
                esperado,
                format!("com {hp}% da vida, depois de {golpes} golpes, em {escalada:?}"),
            );
        }
    }
}

const CASOS: &[Caso] = &[
    Caso("aproxima-se e ataca como BossFaseUm", || {
        igual(boss(PADRAO).danos(5), [0, 0, 0, DANO, DANO], "o dano em cada turno");
        boss(PADRAO).ferir(1).conferir_desfazer(5);
    }),
    Caso("cada golpe sobe o limiar em um passo", || conferir(PADRAO, &[(0, 50), (1, 52), (4, 58)])),
    Caso("o limiar para no limite", || {
        conferir(PADRAO, &[(5, 60), (6, 60), (20, 60)]);
        conferir(Escalada { inicial: 30, passo: 7, limite: 40 }, &[(0, 30), (1, 37), (2, 40)]);
    }),
    Caso("com passo negativo, o limiar desce até o limite", || {
        conferir(
            Escalada { inicial: 50, passo: -4, limite: 40 },
            &[(0, 50), (2, 42), (3, 40), (9, 40)],
        )
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.3: agressão escalada",
        "Com golpes pequenos, o rei (K) muda de fase antes da metade da vida.",
        semente,
        |pos| {
            Inimigo::new(
                Ficha::new("Rei", 'K', pos, 100, 3, 2),
                MaquinaEstados::new(BossEscalado::new(PADRAO)),
            )
        },
    ))
}
