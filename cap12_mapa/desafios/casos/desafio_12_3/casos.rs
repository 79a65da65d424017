//! Os casos e a cena do desafio 12.3.

use cap12_mapa::Direcao::*;
use cap12_mapa::{ComandoJogo, analisar_linha};
use tutor::{Caso, Cena, Console, Desafio, igual};

use super::resposta::analisar;

pub const DESAFIO: Desafio = Desafio { numero: "12.3", casos: CASOS, cena };

fn andam(linhas: [&str; 4]) {
    for (linha, direcao) in linhas.into_iter().zip([Norte, Sul, Leste, Oeste]) {
        igual(analisar(linha), Ok(ComandoJogo::Mover(direcao)), format!("{linha:?}"));
    }
}

const CASOS: &[Caso] = &[
    Caso("u, d, l e o andam", || andam(["u", "d", "l", "o"])),
    Caso("maiúsculas e espaços em volta não contam", || andam([" U", "D ", " L ", "\tO"])),
    Caso("a letra só anda se está sozinha na linha", || {
        for linha in ["u norte", "d d", "l mapa", "uu", "ul", "pegar u"] {
            igual(analisar(linha), analisar_linha(linha), format!("{linha:?}"));
        }
    }),
    Caso("as outras linhas ficam como eram", || {
        for linha in [
            "olhar",
            "ver",
            "n",
            "s",
            "e",
            "i",
            "?",
            "leste",
            "atacar",
            "X",
            "pegar luva",
            "Uva",
            "dançar",
            "",
        ] {
            igual(analisar(linha), analisar_linha(linha), format!("{linha:?}"));
        }
    }),
];

fn cena(_: u64) -> Cena {
    tutor::cena(Console::new("Desafio 12.3: abreviações", &["u", "l", "olhar"], |linha| {
        format!("{:?}", analisar(linha))
    }))
}
