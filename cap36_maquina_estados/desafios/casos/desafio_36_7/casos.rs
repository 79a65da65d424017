//! Os casos e a cena do desafio 36.7.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::{CHANCE_PADRAO, Confuso, IAPanico, TURNOS_PADRAO};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.7", casos: CASOS, cena };

fn confuso(turnos: u32, chance: i32) -> Duelo {
    Duelo::new(EM_U, MaquinaEstados::new(Confuso::new(turnos, chance)))
}

fn medroso() -> Duelo {
    Duelo::new(EM_U, IAPanico::new(Vec::new()))
}

const PANICO: &str = "Confuso Confuso Confuso Alerta";

const CASOS: &[Caso] = &[
    Caso("com chance 0, dura exatamente os turnos pedidos, sempre vagando", || {
        for turnos in [5, 2] {
            igual(
                estados(&mut confuso(turnos, 0), turnos as usize + 1),
                "Confuso ".repeat(turnos as usize) + "Alerta",
                format!("os estados, com {turnos} turnos"),
            );
        }
        conferir_que_vaga(|| MaquinaEstados::new(Confuso::new(5, 0)), 5);
    }),
    Caso("com chance 100, passa no segundo turno", || {
        igual(estados(&mut confuso(5, 100), 2), "Confuso Alerta", "os estados")
    }),
    Caso("a chance vale de novo a cada turno", || {
        // Quatro sorteios de 10% deixam 66% confusos até o fim.
        let ate_o_fim = (0..400)
            .filter(|&semente| confuso(5, 10).com_semente(semente).jogar(5).estado() == "Confuso")
            .count();
        assert!(
            (215..=310).contains(&ate_o_fim),
            "com chance 10, {ate_o_fim} de 400 ainda estavam confusos no quinto turno"
        );
    }),
    Caso("o dano leva a Atacando, antes de qualquer outra saída", || {
        for (jogados, chance) in [(0, 0), (5, 0), (1, 100)] {
            igual(
                confuso(5, chance).jogar(jogados).ferir(1).jogar(1).estado(),
                "Atacando",
                format!("ferido depois de {jogados} turnos, com chance {chance}"),
            );
        }
    }),
    Caso("sem golpe crítico, a mente é a máquina do capítulo", || {
        conferir_que_eh_a_maquina(1, IAPanico::new);
        igual(
            medroso().ferir(50).ferir(40).estado(),
            "Patrulhando",
            "depois de golpes de 50% e de 40%",
        );
    }),
    Caso("um golpe de mais de 50% dá exatamente 3 turnos de pânico", || {
        for semente in 0..30 {
            igual(estados(medroso().com_semente(semente).ferir(51), 4), PANICO, "os estados");
        }
        conferir_o_critico(IAPanico::new);
    }),
    Caso("no pânico, outro crítico o recomeça, e um golpe comum o encerra", || {
        let mut duelo = medroso();
        duelo.ferir(51).jogar(2).eu_mut().hp = 100;
        igual(estados(duelo.ferir(51), 4), PANICO, "os estados, depois do segundo crítico");
        igual(
            medroso().ferir(51).jogar(1).ferir(1).jogar(1).estado(),
            "Atacando",
            "depois de um golpe comum",
        );
    }),
    Caso("passada a confusão, a ronda continua, e outro crítico confunde de novo", || {
        conferir_que_retoma_a_ronda(IAPanico::new)
    }),
    Caso("todo turno se desfaz", || {
        medroso().ferir(51).conferir_desfazer(5);
        confuso(5, 10).jogar(1).ferir(1).conferir_desfazer(2);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        medroso().ferir(51).conferir_salvar(5);
        confuso(5, 10).jogar(1).ferir(1).conferir_salvar(2);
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
