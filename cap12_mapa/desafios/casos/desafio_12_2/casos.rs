//! Os casos e a cena do desafio 12.2.

use cap12_mapa::{ErroDeComando, analisar_linha};
use tutor::*;

use super::resposta::{Comando, analisar};

pub const DESAFIO: Desafio = Desafio { numero: "12.2", casos: CASOS, cena };

fn le(linha: &str, esperado: Result<Comando, ErroDeComando>) {
    no_cenario(format!("a linha {linha:?}"), || {
        let obtido = analisar(linha);
        let queixa = format!("esperava {esperado:?},\n  e veio {obtido:?}");
        let lembrete = match (&obtido, &esperado) {
            (Ok(Comando::Equipar(_)), Ok(Comando::Equipar(_))) => {
                "o nome são todas as palavras depois do verbo, unidas por um espaço. Use \
                 to_lowercase, que guarda os acentos e também muda o Ç."
            }
            (_, Ok(Comando::Equipar(_))) => {
                "o verbo pode ter maiúsculas, e espaços ou tabulações (\\t) em volta: \
                    split_whitespace separa por todos eles."
            }
            (_, Err(ErroDeComando::FaltaComplemento("equipar"))) => {
                "veja se sobrou alguma palavra depois do verbo. O erro diz sempre \"equipar\", \
                 mesmo a quem digitou `eq`."
            }
            (Ok(Comando::Equipar(_)), _) => {
                "compare a primeira palavra inteira, e não só o começo da linha."
            }
            _ => "as outras linhas vão para analisar_linha do jeito que foram digitadas.",
        };
        exigir(obtido == esperado, queixa).lembrete(lembrete)
    });
}

fn equipa(linha: &str, arma: &str) {
    le(linha, Ok(Comando::Equipar(arma.into())));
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
            le(linha, Err(ErroDeComando::FaltaComplemento("equipar")));
        }
    }),
    Caso("as outras linhas ficam como eram", || {
        let linhas =
            "norte|e|pegar eq|Equipamento novo|eqespada|equi arco|e arco|sul Já|atacar|  |";
        for linha in linhas.split('|') {
            le(linha, analisar_linha(linha).map(Comando::Basico));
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
