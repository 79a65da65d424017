//! Os casos e a cena do desafio 12.5.

use cap12_mapa::{ErroDeComando, analisar_linha};
use tutor::{Caso, Cena, Console, Desafio, igual};

use super::resposta::{Comando, analisar};

pub const DESAFIO: Desafio = Desafio { numero: "12.5", casos: CASOS, cena };

fn fala(linha: &str, texto: &str) {
    igual(analisar(linha), Ok(Comando::Falar(texto.into())), format!("{linha:?}"));
}

const CASOS: &[Caso] = &[
    Caso("a fala guarda maiúsculas, acentos e pontuação", || {
        fala("falar Olá, Dragão!", "Olá, Dragão!");
        fala("FALAR falar é prata", "falar é prata");
        fala("falar \"Quem vem lá?\"", "\"Quem vem lá?\"");
    }),
    Caso("os espaços de dentro ficam, e os das pontas somem", || {
        fala("  Falar\t um...   dois ", "um...   dois");
        fala("\tfalar  um\tdois \t", "um\tdois");
    }),
    Caso("sem fala, falta o complemento de falar", || {
        for linha in ["falar", " falar  ", "FALAR\t"] {
            igual(
                analisar(linha),
                Err(ErroDeComando::FaltaComplemento("falar")),
                format!("{linha:?}"),
            );
        }
    }),
    Caso("as outras linhas ficam como eram", || {
        for linha in [
            "sul",
            "atacar Falar",
            "Falaram alto",
            "ação",
            "falaç",
            "fala oi",
            "falar: oi",
            "sul Já",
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
        "Desafio 12.5: falar",
        &["falar Abre-te, Sésamo!", "falar"],
        |linha| format!("{:?}", analisar(linha)),
    ))
}
