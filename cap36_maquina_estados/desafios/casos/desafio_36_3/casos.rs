//! Os casos e a cena do desafio 36.3.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::{BossFaseUm, MaquinaEstados};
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
        for (hp, hp_max, abaixo) in em_volta_de(limiar) {
            let mut duelo = boss(escalada).com_vida(hp_max, hp_max);
            for dano in [1, 30, 3].into_iter().cycle().take(golpes) {
                duelo.ferir(dano).eu_mut().hp = hp_max;
            }
            igual(
                duelo.com_hp(hp).jogar(1).estado(),
                if abaixo { "BossFaseDois" } else { "BossEscalado" },
                format!("com {hp} de {hp_max} HP, depois de {golpes} golpes, em {escalada:?}"),
            );
        }
    }
}

const CASOS: &[Caso] = &[
    Caso("aproxima-se e ataca como BossFaseUm", || {
        igual(boss(PADRAO).danos(5), [0, 0, 0, DANO, DANO], "o dano em cada turno");
        Lutas { vida_minima: 60, ..JOGADAS }
            .comparar(|_| boss(PADRAO).mente(), |_| Box::new(MaquinaEstados::new(BossFaseUm)));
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
    Caso("os turnos que passam não mexem no limiar", || {
        let mut duelo = boss(PADRAO).com_hp(53);
        igual(duelo.ferir(1).jogar(6).estado(), "BossEscalado", "com 52%, 6 turnos após um golpe");
        duelo.ferir(1).eu_mut().hp = 53;
        igual(duelo.jogar(1).estado(), "BossFaseDois", "com 53%, após outro");
    }),
    Caso("todo turno se desfaz", || {
        boss(PADRAO).com_hp(52).ferir(1).conferir_desfazer(5);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        boss(PADRAO).com_hp(52).ferir(1).conferir_salvar(5);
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
