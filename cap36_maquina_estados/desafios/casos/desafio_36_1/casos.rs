//! Os casos e a cena do desafio 36.1.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use tutor::{Caso, Cena, Desafio};

use super::resposta::{Confuso, IAMedrosa};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.1", casos: CASOS, cena };

const CINCO_TURNOS: &str = "Confuso Confuso Confuso Confuso Confuso Alerta";
const A_CONTA: &str = "em cada turno, `atualizar` roda antes de `agir`. Só peça `Alerta` quando \
    os 5 passos já foram dados.";

fn confuso(desenho: &str) -> Duelo {
    Duelo::new(desenho, MaquinaEstados::new(Confuso::new()))
}

fn medrosa() -> Duelo {
    Duelo::new(EM_U, IAMedrosa::new(Vec::new()))
}

const CASOS: &[Caso] = &[
    Caso("são 5 turnos de Confuso, mesmo apanhando, e depois Alerta", || {
        confuso(EM_U).ferir(1).conferir_estados(CINCO_TURNOS, A_CONTA);
    }),
    Caso("Confuso dá um passo ao acaso por turno, e não ataca", || {
        conferir_que_vaga(|| MaquinaEstados::new(Confuso::new()), 5)
    }),
    Caso("sem golpe crítico, a mente é a máquina do capítulo", || {
        conferir_que_eh_a_maquina(1, IAMedrosa::new)
    }),
    Caso("é crítico o golpe de mais de 50% da vida máxima", || {
        conferir_o_critico(IAMedrosa::new)
    }),
    Caso("o pânico dura os mesmos 5 turnos", || {
        medrosa().ferir(60).conferir_estados(CINCO_TURNOS, A_CONTA);
    }),
    Caso("Confuso não revida, nem apanhando a cada turno ao lado do herói", || {
        let (mut duelo, lembrete) =
            (confuso("@X"), "nem o herói nem a dor mudam o que `Confuso` faz.");
        for _ in 0..5 {
            duelo.ferir(19).conferir_danos([0], lembrete).conferir_estado("Confuso", lembrete);
        }
    }),
    Caso("passada a confusão, a ronda continua, e outro crítico confunde de novo", || {
        conferir_que_retoma_a_ronda(IAMedrosa::new, 5)
    }),
    Caso("todo turno se desfaz", || medrosa().ferir(60).conferir_desfazer(7)),
    Caso("salva e lida de volta, a mente joga igual", || medrosa().ferir(60).conferir_salvar(7)),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.1: confuso",
        "Um golpe seu tira mais da metade da vida de um goblin (G).",
        semente,
        |pos| Inimigo::new(Ficha::new("Goblin", 'G', pos, 12, 3, 0), IAMedrosa::new(ronda(pos))),
    ))
}
