//! Os casos e a cena do desafio 36.3.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::{BossFaseUm, MaquinaEstados};
use tutor::{Caso, Cena, Desafio};

use super::resposta::{BossEscalado, Escalada, PADRAO};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.3", casos: CASOS, cena };

fn boss(escalada: Escalada) -> Duelo {
    Duelo::new("@#X\n...", MaquinaEstados::new(BossEscalado::new(escalada)))
        .com_legenda(format!("O limiar segue {escalada:?}."))
}

/// Cada par é um número de golpes e o limiar que deve valer depois deles.
fn conferir(escalada: Escalada, pares: &[(usize, i32)], lembrete: &'static str) {
    for &(golpes, limiar) in pares {
        for (hp, hp_max, abaixo) in em_volta_de(limiar) {
            let legenda = format!("Golpes sofridos: {golpes}. O limiar deve estar em {limiar}%.");
            let mut duelo = boss(escalada).com_vida(hp_max, hp_max).com_legenda(legenda);
            for dano in [1, 30, 3].into_iter().cycle().take(golpes) {
                duelo.ferir(dano).eu_mut().hp = hp_max;
            }
            // Com 100 de vida máxima, que vem primeiro, pontos e por cento são o mesmo número.
            duelo.com_hp(hp).conferir_estados(
                if abaixo { "BossFaseDois" } else { "BossEscalado" },
                if golpes == 0 || hp_max != 100 { LIMITE_DE_VIDA } else { lembrete },
            );
        }
    }
}

const CASOS: &[Caso] = &[
    Caso("aproxima-se e ataca como BossFaseUm", || {
        let lembrete = "vendo ou não o herói, a ação é `situacao.avancar(sorte)`.";
        boss(PADRAO).conferir_danos([0, 0, 0, DANO, DANO], lembrete);
        Lutas { vida_minima: 60, lembrete, ..JOGADAS }
            .comparar(|_| boss(PADRAO).mente(), |_| Box::new(MaquinaEstados::new(BossFaseUm)));
    }),
    Caso("cada golpe sobe o limiar em um passo", || {
        let lembrete = "cada `ao_sofrer_dano` soma um `passo`, qualquer que seja o dano.";
        conferir(PADRAO, &[(0, 50), (1, 52), (4, 58)], lembrete)
    }),
    Caso("o limiar para no limite", || {
        let lembrete = "o passo que passaria do `limite` para bem em cima dele.";
        conferir(PADRAO, &[(5, 60), (6, 60), (20, 60)], lembrete);
        let escalada = Escalada { inicial: 30, passo: 7, limite: 40 };
        conferir(escalada, &[(0, 30), (1, 37), (2, 40)], lembrete);
    }),
    Caso("com passo negativo, o limiar desce até o limite", || {
        conferir(
            Escalada { inicial: 50, passo: -4, limite: 40 },
            &[(0, 50), (2, 42), (3, 40), (9, 40)],
            "para quem desce, o `limite` é um piso: ali `min` não serve.",
        )
    }),
    Caso("os turnos que passam não mexem no limiar", || {
        let (mut duelo, lembrete) =
            (boss(PADRAO).com_hp(53), "o limiar só muda em `ao_sofrer_dano`.");
        duelo.ferir(1).conferir_estados(&"BossEscalado ".repeat(6), lembrete);
        duelo.ferir(1).eu_mut().hp = 53;
        duelo.conferir_estados("BossFaseDois", lembrete);
    }),
    Caso("todo turno se desfaz", || boss(PADRAO).com_hp(52).ferir(1).conferir_desfazer(5)),
    Caso("salva e lida de volta, a mente joga igual", || {
        boss(PADRAO).com_hp(52).ferir(1).conferir_salvar(5);
        let escalada = Escalada { inicial: 30, passo: 7, limite: 40 };
        boss(escalada).com_hp(45).conferir_salvar_com(7, |duelo, _| _ = duelo.ferir(1));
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
