//! Os casos e a cena do desafio 36.1.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::{Confuso, IAMedrosa};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.1", casos: CASOS, cena };

const CASOS: &[Caso] = &[
    Caso("são 5 turnos de Confuso, mesmo apanhando, e depois Alerta", || {
        let mut duelo = Duelo::new(EM_U, MaquinaEstados::new(Confuso::new()));
        igual(estados(duelo.ferir(1), 6), "Confuso ".repeat(5) + "Alerta", "os estados");
    }),
    Caso("Confuso dá um passo ao acaso por turno, e não ataca", || {
        conferir_que_vaga(|| MaquinaEstados::new(Confuso::new()), 5)
    }),
    Caso("sem golpe crítico, a mente é a máquina do capítulo", || {
        conferir_que_eh_a_maquina(1, IAMedrosa::new)
    }),
    Caso("é crítico o golpe de mais de 50% da vida máxima", || {
        conferir_o_critico(IAMedrosa::new);
        for (hp, golpes, esperado) in
            [(100, &[30, 30][..], "Patrulhando"), (40, &[30], "Patrulhando")]
        {
            let mut duelo = Duelo::new(EM_U, IAMedrosa::new(Vec::new())).com_hp(hp);
            golpes.iter().for_each(|&dano| _ = duelo.ferir(dano));
            igual(
                duelo.estado(),
                esperado,
                format!("com {hp} de 100 HP, depois dos golpes {golpes:?}"),
            );
        }
    }),
    Caso("o pânico dura os mesmos 5 turnos", || {
        let mut duelo = Duelo::new(EM_U, IAMedrosa::new(Vec::new()));
        igual(estados(duelo.ferir(60), 6), "Confuso ".repeat(5) + "Alerta", "os estados");
    }),
    Caso("Confuso não revida, nem apanhando a cada turno ao lado do herói", || {
        let mut duelo = Duelo::new("@X", MaquinaEstados::new(Confuso::new()));
        for turno in 1..=5 {
            igual(
                (duelo.ferir(19).jogar(1).estado().as_str(), duelo.dano_no_heroi()),
                ("Confuso", 0),
                format!("(estado, dano no herói) no turno {turno}"),
            );
        }
    }),
    Caso("passada a confusão, a ronda continua, e outro crítico confunde de novo", || {
        conferir_que_retoma_a_ronda(IAMedrosa::new)
    }),
    Caso("todo turno se desfaz", || {
        Duelo::new(EM_U, IAMedrosa::new(Vec::new())).ferir(60).conferir_desfazer(7);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        Duelo::new(EM_U, IAMedrosa::new(Vec::new())).ferir(60).conferir_salvar(7);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.1: confuso",
        "Um golpe seu tira mais da metade da vida de um goblin (G).",
        semente,
        |pos| Inimigo::new(Ficha::new("Goblin", 'G', pos, 12, 3, 0), IAMedrosa::new(ronda(pos))),
    ))
}
