//! Os casos e a cena do desafio 36.8.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::vigia;
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::VigiaEspecial;
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.8", casos: CASOS, cena };

fn vigia(desenho: &str) -> Duelo {
    Duelo::new(desenho, MaquinaEstados::new(VigiaEspecial::new()))
}

const CASOS: &[Caso] = &[
    Caso("vendo o herói, aproxima-se e ataca, sem se confundir", || {
        igual(vigia("@....X").danos(7), [0, 0, 0, 0, DANO, DANO, DANO], "o dano em cada turno")
    }),
    Caso("sem vê-lo, fica parado", || {
        igual(vigia(EM_U).acompanhar(3, Duelo::casa), [(0, 0); 3], "as casas")
    }),
    Caso("o quarto turno sem ver abre 5 de Confuso, que acabam em Alerta", || {
        for semente in 0..30 {
            igual(
                estados(&mut vigia(EM_U).com_semente(semente), 9),
                "VigiaEspecial ".repeat(3) + &"Confuso ".repeat(5) + "Alerta",
                "os estados",
            );
        }
    }),
    Caso("ver o herói zera a conta", || {
        let mut duelo = vigia(EM_U);
        duelo.jogar(3).por_heroi_em(5, 0).jogar(1).por_heroi_em(0, 2);
        igual(
            estados(&mut duelo, 4),
            "VigiaEspecial ".repeat(3) + "Confuso",
            "os estados, depois de 3 turnos sem ver e 1 vendo",
        );
    }),
    Caso("segue as regras em lutas sorteadas", || {
        ESTADOS.comparar(
            |_| Box::new(MaquinaEstados::new(VigiaEspecial::new())),
            |_| Box::new(MaquinaEstados::new(vigia::VigiaEspecial::new())),
        )
    }),
    Caso("todo turno se desfaz", || {
        vigia(EM_U).conferir_desfazer(9);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        vigia(EM_U).conferir_salvar(9);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.8: o vigia",
        "Fique fora da vista do vigia (V) por quatro turnos.",
        semente,
        |pos| {
            Inimigo::new(
                Ficha::new("Vigia", 'V', pos, 30, 5, 0),
                MaquinaEstados::new(VigiaEspecial::new()),
            )
        },
    ))
}
