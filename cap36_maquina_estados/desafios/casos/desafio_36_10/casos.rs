//! Os casos e a cena do desafio 36.10.

use cap12_mapa::Pos;
use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::solucoes::lobo;
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::maquina_do_lobo;
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.10", casos: CASOS, cena };

fn lobo(desenho: &str) -> Duelo {
    Duelo::new(desenho, maquina_do_lobo(Vec::new()))
}

/// Depois de um turno: o estado, o símbolo, quanto a distância mudou e o dano no herói.
fn conferir(desenho: &str, hp: i32, esperado: (&str, &str, i32, i32)) {
    let mut duelo = lobo(desenho).com_hp(hp);
    let passo = -duelo.distancia() + duelo.jogar(1).distancia();
    let o_que =
        format!("(estado, símbolo, mudança na distância, dano) em {desenho:?}, com {hp}% da vida");
    igual(
        (duelo.estado().as_str(), duelo.inimigo().simbolo().as_str(), passo, duelo.dano_no_heroi()),
        esperado,
        o_que,
    );
    igual(duelo.eu().hp, hp, "a vida do lobo");
    igual(duelo.mente().simbolo('w'), esperado.1.replace('X', "w"), "o símbolo, com a letra w");
}

const CASOS: &[Caso] = &[
    Caso("começa patrulhando a rota", || {
        let mut duelo = Duelo::new(EM_U, maquina_do_lobo(vec![Pos::new(2, 0), Pos::new(0, 0)]));
        igual(duelo.estado(), "Patrulhando", "o estado inicial");
        igual(duelo.acompanhar(5, |duelo| duelo.casa().0), [1, 2, 1, 0, 1], "as colunas");
    }),
    Caso("fica alerta a 5 casas, e não a 6 nem sem ver", || {
        conferir("@.....X.", 100, ("Patrulhando", "X", 0, 0));
        conferir("@....X.", 100, ("Alerta", "X?", 0, 0));
        conferir("@#X.", 100, ("Patrulhando", "X", 0, 0));
    }),
    Caso("persegue a 3 casas, e não a 4; ataca a 1", || {
        conferir("@...X.", 100, ("Alerta", "X?", 0, 0));
        conferir("@..X.", 100, ("Perseguindo", "X!", -1, 0));
        conferir("@.X.", 100, ("Perseguindo", "X!", -1, 0));
        conferir("@X.", 100, ("Atacando", "X!!", 0, DANO));
    }),
    Caso("abaixo de 25%, fugir vem antes de tudo", || {
        conferir("@X.", 25, ("Atacando", "X!!", 0, DANO));
        conferir("@X.", 24, ("Fugindo", "X..", 1, 0));
        conferir("@.......X.", 24, ("Fugindo", "X..", 1, 0));
    }),
    Caso("quando o herói se afasta à vista, o lobo se acalma", || {
        let mut duelo = lobo("X@.......");
        igual(
            [1, 5, 6].map(|x| duelo.por_heroi_em(x, 0).jogar(1).estado()),
            ["Atacando", "Alerta", "Patrulhando"],
            "os estados, com o herói a 1, 5 e 6 casas",
        );
    }),
    Caso("só quem caçava segue o rastro, e só até o último avistamento", || {
        for (x, esperado) in [
            (3, "Perseguindo Perseguindo Patrulhando"),
            (1, "Perseguindo Patrulhando Patrulhando"),
            (5, "Patrulhando Patrulhando Patrulhando"),
        ] {
            let mut duelo = lobo(EM_U);
            duelo.por_heroi_em(x, 0).jogar(1).por_heroi_em(0, 2);
            igual(
                estados(&mut duelo, 3),
                esperado,
                format!("os estados, depois de o herói aparecer a {x} casas e sumir"),
            );
        }
    }),
    Caso("o limite da fuga é em por cento", || {
        for (hp, hp_max, abaixo) in em_volta_de(25) {
            igual(
                lobo("@X.").com_vida(hp, hp_max).jogar(1).estado(),
                if abaixo { "Fugindo" } else { "Atacando" },
                format!("o estado, com {hp} de {hp_max} HP"),
            );
        }
    }),
    Caso("segue as regras em lutas sorteadas", || {
        RONDAS.comparar(
            |rota| Box::new(maquina_do_lobo(rota)),
            |rota| Box::new(lobo::maquina_do_lobo(rota)),
        )
    }),
    Caso("todo turno se desfaz", || {
        lobo("@..X.").conferir_desfazer(4);
        lobo("@...X.").conferir_desfazer(2);
        lobo("@X...").com_hp(5).conferir_desfazer(2);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        lobo("@..X.").conferir_salvar(4);
        lobo("@...X.").conferir_salvar(2);
        lobo("@X...").com_hp(5).conferir_salvar(2);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.10: o lobo",
        "Aproxime-se devagar, e leia o estado do lobo no símbolo dele.",
        semente,
        |pos| Inimigo::new(Ficha::new("Lobo", 'L', pos, 40, 5, 1), maquina_do_lobo(ronda(pos))),
    ))
}
