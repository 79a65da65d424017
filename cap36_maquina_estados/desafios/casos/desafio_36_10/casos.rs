//! Os casos e a cena do desafio 36.10.

use cap12_mapa::Pos;
use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::solucoes::lobo;
use tutor::{Caso, Cena, Desafio};

use super::resposta::maquina_do_lobo;
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.10", casos: CASOS, cena };

fn lobo(desenho: &str) -> Duelo {
    Duelo::new(desenho, maquina_do_lobo(Vec::new()))
}

const A_TABELA: &str = "em todo estado, a tabela vale de cima para baixo: a vida, 1 casa, até 3 e \
    até 5, com o 3 e o 5 incluídos. Atrás de uma parede, ele não vê.";
const A_ACAO: &str = "cada estado só faz a ação da sua linha da tabela.";
const O_RASTRO: &str = "só segue o rastro quem vinha de Perseguindo ou Atacando e não vê o herói. \
    Ele vai até `ultimo_avistamento`, e ali o rastro acaba.";

/// Exige, depois de um turno, o estado, o sufixo do símbolo, a distância ao herói e o dano nele.
fn conferir(desenho: &str, hp: i32, estado: &str, sufixo: &str, distancia: i32, dano: i32) {
    let mut duelo = lobo(desenho).com_hp(hp);
    duelo
        .conferir_estados(estado, A_TABELA)
        .conferir("a distância ao herói", Duelo::distancia, distancia, A_ACAO)
        .conferir("o dano no herói", Duelo::dano_no_heroi, dano, A_ACAO)
        .conferir_vida(hp, "o lobo não se cura, ao contrário do `Fugindo` do capítulo.");
    for letra in ['X', 'w'] {
        duelo.conferir(
            format!("o símbolo, com a letra {letra}"),
            |duelo| duelo.mente().simbolo(letra),
            format!("{letra}{sufixo}"),
            "todo estado tem o seu `simbolo`, com a `letra` como ela veio.",
        );
    }
}

const CASOS: &[Caso] = &[
    Caso("começa patrulhando a rota", || {
        Duelo::new(EM_U, maquina_do_lobo(vec![Pos::new(2, 0), Pos::new(0, 0)]))
            .com_legenda("A rota é 2,0 e 0,0.")
            .conferir_estado("Patrulhando", "")
            .conferir_casas(
                &[1, 2, 1, 0, 1].map(|x| (x, 0)),
                "quem patrulha visita, em ordem, os pontos da rota dada a `maquina_do_lobo`.",
            );
    }),
    Caso("fica alerta a 5 casas, e não a 6 nem sem ver", || {
        conferir("@.....X.", 100, "Patrulhando", "", 6, 0);
        conferir("@....X.", 100, "Alerta", "?", 5, 0);
        conferir("@#X.", 100, "Patrulhando", "", 2, 0);
    }),
    Caso("persegue a 3 casas, e não a 4; ataca a 1", || {
        conferir("@...X.", 100, "Alerta", "?", 4, 0);
        conferir("@..X.", 100, "Perseguindo", "!", 2, 0);
        conferir("@.X.", 100, "Perseguindo", "!", 1, 0);
        conferir("@X.", 100, "Atacando", "!!", 1, DANO);
    }),
    Caso("abaixo de 25%, fugir vem antes de tudo", || {
        conferir("@X.", 25, "Atacando", "!!", 1, DANO);
        conferir("@X.", 24, "Fugindo", "..", 2, 0);
        conferir("@.......X.", 24, "Fugindo", "..", 9, 0);
    }),
    Caso("quando o herói se afasta à vista, o lobo se acalma", || {
        let mut duelo = lobo("X@.......");
        for (x, estado) in [(1, "Atacando"), (5, "Alerta"), (6, "Patrulhando")] {
            duelo
                .por_heroi_em(x, 0)
                .conferir_estados(estado, "quem vê o herói não segue rastro: vale só a distância.");
        }
    }),
    Caso("só quem caçava segue o rastro, e só até o último avistamento", || {
        for (x, estados) in [
            (3, "Perseguindo Perseguindo Patrulhando"),
            (1, "Perseguindo Patrulhando Patrulhando"),
            (5, "Patrulhando Patrulhando Patrulhando"),
        ] {
            lobo(EM_U)
                .por_heroi_em(x, 0)
                .jogar(1)
                .por_heroi_em(0, 2)
                .conferir_estados(estados, O_RASTRO);
        }
    }),
    Caso("o limite da fuga é em por cento", || {
        for (hp, hp_max, abaixo) in em_volta_de(25) {
            let estado = if abaixo { "Fugindo" } else { "Atacando" };
            lobo("@X.").com_vida(hp, hp_max).conferir_estados(estado, LIMITE_DE_VIDA);
        }
    }),
    Caso("segue as regras em lutas sorteadas", || {
        RONDAS
            .com_lembrete(
                "a tabela vale a partir de qualquer estado, e quem persegue vai até \
             `ultimo_avistamento`, e não até o herói.",
            )
            .comparar(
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
        lobo(EM_U).por_heroi_em(3, 0).jogar(1).por_heroi_em(0, 2).conferir_salvar(4);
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
