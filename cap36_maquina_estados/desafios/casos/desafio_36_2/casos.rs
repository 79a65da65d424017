//! Os casos e a cena do desafio 36.2.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::troll;
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::{IATroll, Regenerando};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.2", casos: CASOS, cena };

fn troll(hp: i32) -> Duelo {
    Duelo::new(EM_U, IATroll::new(Vec::new())).com_hp(hp)
}

/// Em que turnos, contando de 1, o troll está se regenerando.
fn turnos_de_cura(duelo: &mut Duelo, total: usize) -> Vec<usize> {
    (1..=total).filter(|_| duelo.jogar(1).estado() == "Regenerando").collect()
}

const CASOS: &[Caso] = &[
    Caso("parado, cura 2 por turno durante 8 turnos, e depois fica Alerta", || {
        let mut duelo = Duelo::new("@X.", MaquinaEstados::new(Regenerando::new())).com_hp(10);
        igual(
            duelo.acompanhar(9, |duelo| duelo.eu().hp),
            [12, 14, 16, 18, 20, 22, 24, 26, 26],
            "a vida",
        );
        igual(
            (duelo.estado().as_str(), duelo.casa(), duelo.dano_no_heroi()),
            ("Alerta", (1, 0), 0),
            "(estado, casa, dano no herói) no nono turno",
        );
    }),
    Caso("a cura não passa do máximo", || {
        let mut duelo = Duelo::new(EM_U, MaquinaEstados::new(Regenerando::new())).com_hp(97);
        igual(duelo.jogar(3).eu().hp, 100, "a vida, que era 97 de 100");
    }),
    Caso("com saúde, o troll é a máquina do capítulo", || {
        conferir_que_eh_a_maquina(30, IATroll::new)
    }),
    Caso("o troll entra abaixo de 30%, e já se cura", || {
        for (hp, hp_max, abaixo) in em_volta_de(30) {
            let mut duelo = troll(hp).com_vida(hp + 1, hp_max);
            igual(
                (duelo.ferir(1).jogar(1).estado().as_str(), duelo.eu().hp),
                if abaixo { ("Regenerando", hp + 2) } else { ("Patrulhando", hp) },
                format!("(estado, vida) depois de um turno com {hp} de {hp_max} HP"),
            );
        }
    }),
    Caso("o dano interrompe a cura", || {
        let mut duelo = troll(10);
        igual(
            (duelo.jogar(2).ferir(1).jogar(1).estado().as_str(), duelo.eu().hp),
            ("Alerta", 13),
            "(estado, vida) depois de 2 curas, 1 de dano e 1 turno",
        );
    }),
    Caso("depois de sair, espera 10 turnos para voltar", || {
        igual(
            turnos_de_cura(&mut troll(1), 20),
            [1, 2, 3, 4, 5, 6, 7, 8, 19, 20],
            "os turnos em Regenerando, começando com 1 HP",
        );
        igual(
            turnos_de_cura(troll(10).jogar(1).ferir(1), 12),
            [11, 12],
            "os turnos em Regenerando, depois de interrompido",
        );
    }),
    Caso("a segunda cura e a segunda espera duram o mesmo que as primeiras", || {
        igual(
            turnos_de_cura(&mut troll(1).com_vida(1, 500), 38),
            Vec::from_iter((1..=8).chain(19..=26).chain(37..=38)),
            "os turnos em Regenerando, começando com 1 de 500 HP",
        );
    }),
    Caso("segue as regras em lutas sorteadas", || {
        RONDAS.comparar(
            |rota| Box::new(IATroll::new(rota)),
            |rota| Box::new(troll::IATroll::new(rota)),
        )
    }),
    Caso("todo turno se desfaz", || {
        Duelo::new(EM_U, MaquinaEstados::new(Regenerando::new())).com_hp(97).conferir_desfazer(3);
        troll(5).conferir_desfazer(20);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        Duelo::new(EM_U, MaquinaEstados::new(Regenerando::new())).com_hp(97).conferir_salvar(3);
        troll(5).conferir_salvar(20);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.2: regenerando",
        "Fira o troll (T) até ele parar. Deixe-o se curar, ou interrompa.",
        semente,
        |pos| Inimigo::new(Ficha::new("Troll", 'T', pos, 60, 4, 0), IATroll::new(ronda(pos))),
    ))
}
