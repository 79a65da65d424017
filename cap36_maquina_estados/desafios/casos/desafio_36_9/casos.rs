//! Os casos e a cena do desafio 36.9.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::solucoes::furia;
use cap36_maquina_estados::{BossFaseUm, MaquinaEstados};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::{BossEmFuria, IADragao};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.9", casos: CASOS, cena };

fn furioso(desenho: &str) -> Duelo {
    Duelo::new(desenho, MaquinaEstados::new(BossEmFuria::new()))
}

const CASOS: &[Caso] = &[
    Caso("persegue sem ver, e bate com 150% do dano, para baixo", || {
        igual(
            furioso("@#X\n...").danos(5),
            [0, 0, 0, 10, 10],
            "o dano em cada turno, sendo 7 o normal",
        );
        let mut duelo = furioso("@X");
        duelo.eu_mut().arma = 41;
        igual(duelo.danos(1), [60], "o dano, sendo 40 o normal");
    }),
    Caso("o símbolo é a letra com três exclamações", || {
        igual(furioso("@X").inimigo().simbolo(), "X!!!", "o símbolo do X");
        igual(furioso("@X").mente().simbolo('d'), "d!!!", "o símbolo do d");
    }),
    Caso("age no décimo turno, e morre em seguida", || {
        let mut duelo = furioso("@X");
        igual(duelo.jogar(9).eu().hp, 100, "a vida depois de 9 turnos");
        igual(
            (duelo.jogar(1).eu().hp, duelo.dano_no_heroi()),
            (0, 100),
            "(vida, dano total) depois de 10 turnos",
        );
        igual(
            furioso("@#X").jogar(10).eu().hp,
            0,
            "a vida depois de 10 turnos sem alcançar o herói",
        );
    }),
    Caso("a morte se desfaz", || furioso("@...X").com_hp(13).conferir_desfazer(10)),
    Caso("o dragão passa pelas fases, e entra em fúria abaixo de 20%", || {
        for (hp, esperado) in [
            (50, ("BossFaseUm", "X", DANO)),
            (20, ("BossFaseDois", "X!!", 2 * DANO)),
            (19, ("BossEmFuria", "X!!!", 10)),
        ] {
            let mut duelo = Duelo::new("@X", IADragao::new()).com_hp(hp);
            duelo.jogar(1);
            igual(
                (
                    duelo.estado().as_str(),
                    duelo.inimigo().simbolo().as_str(),
                    duelo.dano_no_heroi(),
                ),
                esperado,
                format!("(estado, símbolo, dano) com {hp}% da vida"),
            );
        }
    }),
    Caso("a fúria do dragão não recomeça nem passa", || {
        let mut duelo = Duelo::new("@X", IADragao::new()).com_hp(5);
        duelo.jogar(5).eu_mut().hp = 90;
        duelo.conferir_desfazer(5);
        igual(
            (duelo.eu().hp, duelo.dano_no_heroi()),
            (0, 100),
            "(vida, dano total) depois de 10 turnos, com uma cura no meio",
        );
    }),
    Caso("o limite da fúria é em por cento", || {
        for (hp, hp_max, abaixo) in em_volta_de(20) {
            igual(
                Duelo::new("@X", IADragao::new()).com_vida(hp, hp_max).jogar(1).estado(),
                if abaixo { "BossEmFuria" } else { "BossFaseDois" },
                format!("o estado, com {hp} de {hp_max} HP"),
            );
        }
    }),
    Caso("antes da fúria, o dragão é o chefe do capítulo", || {
        Lutas { vida_minima: 20, ..ESTADOS }
            .comparar(|_| Box::new(IADragao::new()), |_| Box::new(MaquinaEstados::new(BossFaseUm)))
    }),
    Caso("segue as regras em lutas sorteadas", || {
        ESTADOS.comparar(|_| Box::new(IADragao::new()), |_| Box::new(furia::IADragao::new()))
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        Duelo::new("@...X", IADragao::new()).com_hp(13).conferir_salvar(10);
    }),
];

fn cena(semente: u64) -> Cena {
    let arena = arena(
        "Desafio 36.9: a última fúria",
        "Deixe o dragão (D) com menos de 20% da vida, e aguente dez turnos.",
        semente,
        |pos| Inimigo::new(Ficha::new("Dragão", 'D', pos, 100, 3, 0), IADragao::new()),
    );
    tutor::cena(arena.com_jogada("f", "atira uma rocha", |mundo| pedrada(mundo, 28)))
}
