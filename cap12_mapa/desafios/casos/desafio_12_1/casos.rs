//! Os casos e a cena do desafio 12.1.

use cap12_mapa::texto::maiuscula;
use tutor::{Caso, Cena, Console, Desafio, igual};

use super::resposta::Direcao8::{self, *};

pub const DESAFIO: Desafio = Desafio { numero: "12.1", casos: CASOS, cena };

const OITO: [Direcao8; 8] = [Norte, Nordeste, Leste, Sudeste, Sul, Sudoeste, Oeste, Noroeste];
const IDS: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "o", "nw"];

const CASOS: &[Caso] = &[
    Caso("cada direção tem a sua seta", || {
        igual(
            String::from_iter(OITO.map(Direcao8::seta)),
            "↑↗→↘↓↙←↖",
            "as setas, do norte ao noroeste",
        )
    }),
    Caso("cada direção tem o seu id", || {
        igual(OITO.map(Direcao8::id), IDS, "os ids, do norte ao noroeste")
    }),
    Caso("do_id acha a direção, com ou sem maiúsculas, e recusa o resto", || {
        for (id, direcao) in IDS.into_iter().zip(OITO) {
            for texto in [id, &id.to_uppercase(), &maiuscula(id)] {
                igual(Direcao8::do_id(texto), Some(direcao), format!("do_id({texto:?})"));
            }
        }
        for texto in ["", "w", "l", "so", "no", "ns", "en", "nne", "norte", "↑"] {
            igual(Direcao8::do_id(texto), None, format!("do_id({texto:?})"));
        }
    }),
    Caso("x cresce para leste, e y, para o sul", || {
        let passos = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        for (direcao, passo) in OITO.into_iter().zip(passos) {
            igual(
                <(i32, i32)>::from(direcao.deslocamento()),
                passo,
                format!("o deslocamento de {direcao:?}"),
            );
        }
    }),
    Caso("a oposta é a de meia-volta", || {
        igual(
            OITO.map(Direcao8::oposta),
            [Sul, Sudoeste, Oeste, Noroeste, Norte, Nordeste, Leste, Sudeste],
            "as opostas, do norte ao noroeste",
        );
    }),
];

fn cena(_: u64) -> Cena {
    tutor::cena(Console::new(
        "Desafio 12.1: digite o id de uma direção",
        &["ne", "S", "cima"],
        |linha| match Direcao8::do_id(linha.trim()) {
            Some(direcao) => format!(
                "{} {direcao:?} soma {}; a oposta é {:?}",
                direcao.seta(),
                direcao.deslocamento(),
                direcao.oposta()
            ),
            None => "não é uma direção".into(),
        },
    ))
}
