//! Os casos e a cena do desafio 12.2.

use cap12_mapa::{ErroDeComando, analisar_linha};
use tutor::{Caso, Cena, Console, Desafio, igual};

use super::resposta::{Comando, analisar};

pub const DESAFIO: Desafio = Desafio { numero: "12.2", casos: CASOS, cena };

fn equipa(linha: &str, arma: &str) {
    igual(analisar(linha), Ok(Comando::Equipar(arma.into())), format!("{linha:?}"));
}

const CASOS: &[Caso] = &[
    Caso("equipar e eq extraem o nome da arma", || {
        equipa("equipar espada", "espada");
        equipa("eq lança", "lança");
        equipa("eq equipar", "equipar");
    }),
    Caso("o nome sai em minúsculas, com acentos e sem espaços a mais", || {
        equipa("  EQ  LANÇA   Longa ", "lança longa");
        equipa("Equipar\tarco", "arco");
        equipa("eQ Arco\tde  TEIXO \t élfico +1", "arco de teixo élfico +1");
    }),
    Caso("sem arma, falta o complemento de equipar", || {
        for linha in ["equipar", " eq  ", "EQUIPAR\t", "Eq"] {
            igual(
                analisar(linha),
                Err(ErroDeComando::FaltaComplemento("equipar")),
                format!("{linha:?}"),
            );
        }
    }),
    Caso("as outras linhas ficam como eram", || {
        for linha in [
            "norte",
            "e",
            "pegar eq",
            "Equipamento novo",
            "eqespada",
            "equi arco",
            "e arco",
            "sul Já",
            "atacar",
            "  ",
            "",
        ] {
            igual(
                analisar(linha),
                analisar_linha(linha).map(Comando::Basico),
                format!("{linha:?}"),
            );
        }
    }),
];

fn cena(_: u64) -> Cena {
    tutor::cena(Console::new(
        "Desafio 12.2: equipar",
        &["eq Lança Longa", "equipar", "norte"],
        |linha| format!("{:?}", analisar(linha)),
    ))
}
