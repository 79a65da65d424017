//! Os casos e a cena do desafio 12.5.

use cap12_mapa::{ErroDeComando, analisar_linha};
use tutor::*;

use super::resposta::{Comando, analisar};

pub const DESAFIO: Desafio = Desafio { numero: "12.5", casos: CASOS, cena };

fn le(linha: &str, esperado: Result<Comando, ErroDeComando>) {
    no_cenario(format!("a linha {linha:?}"), || {
        let obtido = analisar(linha);
        let lembrete = match (&obtido, &esperado) {
            (Ok(Comando::Falar(_)), Ok(Comando::Falar(_))) => {
                "recorte a fala da linha original e apare só as pontas dela. Passá-la para \
                 minúsculas, ou parti-la em palavras, muda o que foi digitado."
            }
            (_, Ok(Comando::Falar(_))) => {
                "o verbo pode ter maiúsculas, e espaços ou tabulações (\\t) em volta."
            }
            (_, Err(ErroDeComando::FaltaComplemento("falar"))) => {
                "o verbo pode vir sozinho, com ou sem espaços depois, e então não há fala."
            }
            (Ok(Comando::Falar(_)), _) => {
                "compare a primeira palavra inteira, e não só o começo da linha."
            }
            _ => "as outras linhas vão para analisar_linha do jeito que foram digitadas.",
        };
        exigir(obtido == esperado, format!("esperava {esperado:?},\n  e veio {obtido:?}"))
            .lembrete(lembrete)
    });
}

fn fala(linha: &str, texto: &str) {
    le(linha, Ok(Comando::Falar(texto.into())));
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
            le(linha, Err(ErroDeComando::FaltaComplemento("falar")));
        }
    }),
    Caso("as outras linhas ficam como eram", || {
        let linhas = "sul|atacar Falar|Falaram alto|ação|falaç|fala oi|falar: oi|sul Já|  |";
        for linha in linhas.split('|') {
            le(linha, analisar_linha(linha).map(Comando::Basico));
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
