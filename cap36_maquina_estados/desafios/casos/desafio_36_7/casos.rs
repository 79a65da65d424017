//! Os casos e a cena do desafio 36.7.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use tutor::{Caso, Cena, Desafio};

use super::resposta::{CHANCE_PADRAO, Confuso, IAPanico, TURNOS_PADRAO};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.7", casos: CASOS, cena };

fn confuso(turnos: u32, chance: i32) -> Duelo {
    Duelo::new(EM_U, MaquinaEstados::new(Confuso::new(turnos, chance)))
        .com_legenda(format!("A confusão é de {turnos} turnos, com chance {chance}."))
}

fn medroso() -> Duelo {
    Duelo::new(EM_U, IAPanico::new(Vec::new()))
}

const PANICO: &str = "Confuso Confuso Confuso Alerta";
const DO_ZERO: &str = "o pânico é um `Confuso::new(3, 0)` novo, que não fica sabendo do golpe que \
    o causou, nem dos anteriores.";

const CASOS: &[Caso] = &[
    Caso("com chance 0, dura exatamente os turnos pedidos, sempre vagando", || {
        for turnos in [5, 2] {
            confuso(turnos, 0).conferir_estados(
                &("Confuso ".repeat(turnos as usize) + "Alerta"),
                "`atualizar` roda antes de `agir`. Só peça `Alerta` com todos os passos já dados.",
            );
        }
        conferir_que_vaga(|| MaquinaEstados::new(Confuso::new(5, 0)), 5);
    }),
    Caso("com chance 100, passa no segundo turno", || {
        confuso(5, 100).conferir_estados("Confuso Alerta", "só o primeiro turno fica sem sorteio.");
    }),
    Caso("a chance vale de novo a cada turno", || {
        for (chance, turno, porcento) in [(10, 5, 66), (50, 2, 50), (50, 3, 25)] {
            conferir_chance(
                format!("uma confusão de 5 turnos, com chance {chance}"),
                &format!("ainda está confuso no turno {turno}"),
                porcento,
                "do segundo turno em diante, chame `sorte.chance` uma vez em cada `atualizar`.",
                |semente| {
                    confuso(5, chance).com_semente(semente).jogar(turno).estado() == "Confuso"
                },
            );
        }
    }),
    Caso("o dano leva a Atacando, antes de qualquer outra saída", || {
        for (jogados, chance) in [(0, 0), (5, 0), (1, 100)] {
            confuso(5, chance).jogar(jogados).ferir(1).conferir_estados(
                "Atacando",
                "anote o golpe em `ao_sofrer_dano`, e teste isso logo no começo de `atualizar`.",
            );
        }
    }),
    Caso("sem golpe crítico, a mente é a máquina do capítulo", || {
        conferir_que_eh_a_maquina(1, IAPanico::new)
    }),
    Caso("um golpe de mais de 50% dá exatamente 3 turnos de pânico", || {
        for semente in 0..30 {
            medroso().com_semente(semente).ferir(51).conferir_estados(PANICO, DO_ZERO);
        }
        conferir_o_critico(IAPanico::new);
    }),
    Caso("no pânico, outro crítico o recomeça, e um golpe comum o encerra", || {
        for arranhoes in [0, 1] {
            let mut duelo = medroso();
            duelo.ferir(51).jogar(2).eu_mut().hp = 100;
            (0..arranhoes).for_each(|_| _ = duelo.ferir(1));
            duelo.ferir(51).conferir_estados(PANICO, DO_ZERO);
        }
        let lembrete = "o golpe que não é crítico é repassado a `maquina.ao_sofrer_dano`.";
        medroso().ferir(51).jogar(1).ferir(1).conferir_estados("Atacando", lembrete);
    }),
    Caso("passada a confusão, a ronda continua, e outro crítico confunde de novo", || {
        conferir_que_retoma_a_ronda(IAPanico::new, 3)
    }),
    Caso("todo turno se desfaz", || {
        medroso().ferir(51).conferir_desfazer(5);
        confuso(5, 10).jogar(1).ferir(1).conferir_desfazer(2);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        medroso().ferir(51).conferir_salvar(5);
        confuso(5, 10).jogar(1).ferir(1).conferir_salvar(2);
        confuso(5, 100).conferir_salvar(2);
    }),
];

fn cena(semente: u64) -> Cena {
    let explicacao =
        "O goblin (G) entra em pânico com um golpe seu. O outro, a leste, já começa confuso.";
    tutor::cena(arena("Desafio 36.7: confusão e pânico", explicacao, semente, |pos| {
        let ficha = Ficha::new("Goblin", 'G', pos, 12, 3, 0);
        match pos.x {
            ..20 => Inimigo::new(ficha, IAPanico::new(ronda(pos))),
            _ => {
                Inimigo::new(ficha, MaquinaEstados::new(Confuso::new(TURNOS_PADRAO, CHANCE_PADRAO)))
            }
        }
    }))
}
