//! Os casos e a cena do desafio 36.8.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::vigia;
use tutor::{Caso, Cena, Desafio};

use super::resposta::VigiaEspecial;
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.8", casos: CASOS, cena };

fn vigia(desenho: &str) -> Duelo {
    Duelo::new(desenho, MaquinaEstados::new(VigiaEspecial::new()))
}

const A_ACAO: &str = "a ação é `avancar` sempre que `ve_alvo`, e `aguardar` quando não.";

const CASOS: &[Caso] = &[
    Caso("vendo o herói, aproxima-se e ataca, sem se confundir", || {
        vigia("@....X").conferir_danos([0, 0, 0, 0, DANO, DANO, DANO], A_ACAO);
    }),
    Caso("sem vê-lo, fica parado", || _ = vigia(EM_U).conferir_casas(&[(0, 0); 3], A_ACAO)),
    Caso("o quarto turno sem ver abre 5 de Confuso, que acabam em Alerta", || {
        for semente in 0..30 {
            let conta = "conte o turno em `atualizar`, e troque quando a conta chegar a 4.";
            vigia(EM_U)
                .com_semente(semente)
                .conferir_estados(&("VigiaEspecial ".repeat(3) + "Confuso"), conta)
                .conferir_estados(
                    &("Confuso ".repeat(4) + "Alerta"),
                    "a confusão tem 5 turnos, e chance 0.",
                );
        }
    }),
    Caso("ver o herói zera a conta", || {
        vigia(EM_U).jogar(3).por_heroi_em(5, 0).jogar(1).por_heroi_em(0, 2).conferir_estados(
            &("VigiaEspecial ".repeat(3) + "Confuso"),
            "só contam os turnos seguidos: quando vê o herói, a conta volta a zero.",
        );
    }),
    Caso("segue as regras em lutas sorteadas", || {
        ESTADOS.com_lembrete(A_ACAO).comparar(
            |_| Box::new(MaquinaEstados::new(VigiaEspecial::new())),
            |_| Box::new(MaquinaEstados::new(vigia::VigiaEspecial::new())),
        )
    }),
    Caso("todo turno se desfaz", || vigia(EM_U).conferir_desfazer(9)),
    Caso("salva e lida de volta, a mente joga igual", || vigia(EM_U).conferir_salvar(9)),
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
