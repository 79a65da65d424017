//! Os casos e a cena do desafio 36.9.

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::solucoes::furia;
use cap36_maquina_estados::{BossFaseUm, MaquinaEstados};
use tutor::{Caso, Cena, Desafio};

use super::resposta::{BossEmFuria, IADragao};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.9", casos: CASOS, cena };

fn furioso(desenho: &str) -> Duelo {
    Duelo::new(desenho, MaquinaEstados::new(BossEmFuria::new()))
}

fn dragao(hp: i32, hp_max: i32) -> Duelo {
    Duelo::new("@X", IADragao::new()).com_vida(hp, hp_max)
}

const O_GOLPE: &str = "os 150% valem sobre o dano, já sem a defesa. `ou_aproximar` faz essa conta, \
    e também anda sem ver o herói.";
const O_FIM: &str = "o décimo turno é uma `AcaoComposta`: primeiro a ação de sempre, e depois \
    `AcaoMorrer`, mesmo longe do herói.";
const UMA_SO_FURIA: &str = "o dragão entra em fúria uma vez só: a conta dos turnos não recomeça, \
    e da fúria não se sai.";
const AS_FASES: &str = "antes da fúria, quem decide é a máquina, que troca de fase sozinha.";

const CASOS: &[Caso] = &[
    Caso("persegue sem ver, e bate com 150% do dano, para baixo", || {
        furioso("@#X\n...").conferir_danos([0, 0, 0, 10, 10], O_GOLPE);
        let mut duelo = furioso("@X");
        duelo.eu_mut().arma = 41;
        duelo.conferir_danos([60], O_GOLPE);
    }),
    Caso("o símbolo é a letra com três exclamações", || {
        for letra in ['X', 'd'] {
            let (o_que, certo) = (format!("o símbolo, com a letra {letra}"), format!("{letra}!!!"));
            furioso("@X").conferir(
                o_que,
                |duelo| duelo.mente().simbolo(letra),
                certo,
                "use a `letra` como ela veio.",
            );
        }
    }),
    Caso("age no décimo turno, e morre em seguida", || {
        furioso("@X")
            .jogar(9)
            .conferir_vida(100, O_FIM)
            .conferir_danos([10], O_FIM)
            .conferir_vida(0, O_FIM);
        furioso("@#X").jogar(10).conferir_vida(0, O_FIM);
    }),
    Caso("a morte se desfaz", || furioso("@...X").com_hp(13).conferir_desfazer(10)),
    Caso("o dragão passa pelas fases, e entra em fúria abaixo de 20%", || {
        for (hp, estado, simbolo, dano) in [
            (50, "BossFaseUm", "X", DANO),
            (20, "BossFaseDois", "X!!", 2 * DANO),
            (19, "BossEmFuria", "X!!!", 10),
        ] {
            dragao(hp, 100)
                .conferir_estados(estado, if hp > 20 { AS_FASES } else { LIMITE_DE_VIDA })
                .conferir(
                    "o dano no herói",
                    Duelo::dano_no_heroi,
                    dano,
                    "a ação já é a do estado em que ele entra neste turno.",
                )
                .conferir(
                    "o símbolo",
                    |duelo| duelo.inimigo().simbolo(),
                    simbolo,
                    "o símbolo do dragão é o do estado em que ele está.",
                );
        }
    }),
    Caso("a fúria do dragão não recomeça nem passa", || {
        let mut duelo = dragao(5, 100);
        duelo.conferir_danos([10; 5], O_GOLPE).eu_mut().hp = 90;
        duelo.conferir_desfazer(2);
        duelo.conferir_danos([10; 3], UMA_SO_FURIA).conferir_vida(0, UMA_SO_FURIA);
    }),
    Caso("o limite da fúria é em por cento", || {
        for (hp, hp_max, abaixo) in em_volta_de(20) {
            let estado = if abaixo { "BossEmFuria" } else { "BossFaseDois" };
            dragao(hp, hp_max).conferir_estados(estado, LIMITE_DE_VIDA);
        }
    }),
    Caso("antes da fúria, o dragão é o chefe do capítulo", || {
        Lutas { vida_minima: 20, lembrete: AS_FASES, ..ESTADOS }
            .comparar(|_| Box::new(IADragao::new()), |_| Box::new(MaquinaEstados::new(BossFaseUm)))
    }),
    Caso("segue as regras em lutas sorteadas", || {
        ESTADOS
            .com_lembrete(UMA_SO_FURIA)
            .comparar(|_| Box::new(IADragao::new()), |_| Box::new(furia::IADragao::new()))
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
