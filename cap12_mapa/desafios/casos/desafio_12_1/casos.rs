//! Os casos e a cena do desafio 12.1.

use cap12_mapa::Pos;
use cap12_mapa::texto::maiuscula;
use tutor::*;

use super::resposta::Direcao8::{self, *};

pub const DESAFIO: Desafio = Desafio { numero: "12.1", casos: CASOS, cena };

const OITO: [Direcao8; 8] = [Norte, Nordeste, Leste, Sudeste, Sul, Sudoeste, Oeste, Noroeste];
const IDS: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "o", "nw"];

/// Confere cada direção com o valor que lhe cabe, do norte ao noroeste.
fn nas_oito<T: Copy>(esperados: [T; 8], conferir: fn(Direcao8, T) -> Conferencia) {
    for (direcao, esperado) in OITO.into_iter().zip(esperados) {
        no_cenario(format!("a direção {direcao:?}"), || conferir(direcao, esperado));
    }
}

fn acha(texto: &str, esperada: Option<Direcao8>) {
    no_cenario(format!("do_id({texto:?})"), || {
        valores_iguais(Direcao8::do_id(texto), esperada, "a direção")
            .lembrete_se(esperada.is_none(), "só valem os oito ids da tabela, e inteiros.")
            .lembrete_se(
                texto != texto.to_lowercase(),
                "passe o texto para minúsculas, e só então compare.",
            )
            .lembrete("cada id tem de levar à direção que está ao lado dele na tabela.")
    });
}

const CASOS: &[Caso] = &[
    Caso("cada direção tem a sua seta", || {
        nas_oito(['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'], |direcao, seta| {
            valores_iguais(direcao.seta(), seta, "a seta")
                .lembrete("o norte fica em cima, e o leste, à direita. Copie a seta da tabela.")
        })
    }),
    Caso("cada direção tem o seu id", || {
        nas_oito(IDS, |direcao, id| {
            valores_iguais(direcao.id(), id, "o id").lembrete(
                "os ids misturam duas línguas: leste é `e`, oeste é `o`, e as diagonais \
                 do oeste são `sw` e `nw`.",
            )
        })
    }),
    Caso("do_id acha a direção, com ou sem maiúsculas, e recusa o resto", || {
        for (id, direcao) in IDS.into_iter().zip(OITO) {
            for texto in [id, &id.to_uppercase(), &maiuscula(id)] {
                acha(texto, Some(direcao));
            }
        }
        for texto in ["", "w", "l", "so", "no", "ns", "en", "nne", "norte", "↑"] {
            acha(texto, None);
        }
    }),
    Caso("x cresce para leste, e y, para o sul", || {
        let passos = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        nas_oito(passos.map(Pos::from), |direcao, passo| {
            let obtido = direcao.deslocamento();
            valores_iguais(obtido, passo, "o deslocamento")
                .engano(obtido == Pos::new(passo.x, -passo.y), "na tela, subir é diminuir o y.")
                .engano(
                    obtido == Pos::new(passo.y, passo.x),
                    "x e y estão trocados: é Pos::new(x, y).",
                )
        })
    }),
    Caso("a oposta é a de meia-volta", || {
        let opostas = [Sul, Sudoeste, Oeste, Noroeste, Norte, Nordeste, Leste, Sudeste];
        nas_oito(opostas, |direcao, oposta| {
            valores_iguais(direcao.oposta(), oposta, "a oposta")
                .lembrete("a meia-volta inverte os dois eixos, e anda quatro lugares em TODAS.")
        })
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
