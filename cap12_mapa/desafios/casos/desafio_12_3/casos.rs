//! Os casos e a cena do desafio 12.3.

use cap12_mapa::Direcao::*;
use cap12_mapa::{ComandoJogo, ErroDeComando, analisar_linha};
use tutor::*;

use super::resposta::analisar;

pub const DESAFIO: Desafio = Desafio { numero: "12.3", casos: CASOS, cena };

fn le(linha: &str, esperado: Result<ComandoJogo, ErroDeComando>) {
    no_cenario(format!("a linha {linha:?}"), || {
        let obtido = analisar(linha);
        let lembrete = match (&obtido, &esperado) {
            (Ok(ComandoJogo::Mover(_)), Ok(ComandoJogo::Mover(_))) => {
                "`u` vem do inglês up, o norte, e `d`, de down, o sul; `l` é leste, e `o`, oeste."
            }
            (_, Ok(ComandoJogo::Mover(_))) => {
                "procure as quatro letras antes de chamar analisar_linha, e com a linha já sem \
                 maiúsculas nem espaços em volta."
            }
            (Ok(ComandoJogo::Mover(_)), _) => "compare a linha inteira, e não só o começo dela.",
            _ => "as outras linhas vão para analisar_linha do jeito que foram digitadas.",
        };
        exigir(obtido == esperado, format!("esperava {esperado:?},\n  e veio {obtido:?}"))
            .lembrete(lembrete)
    });
}

fn andam(linhas: [&str; 4]) {
    for (linha, direcao) in linhas.into_iter().zip([Norte, Sul, Leste, Oeste]) {
        le(linha, Ok(ComandoJogo::Mover(direcao)));
    }
}

fn ficam_como_eram(linhas: &str) {
    linhas.split('|').for_each(|linha| le(linha, analisar_linha(linha)));
}

const CASOS: &[Caso] = &[
    Caso("u, d, l e o andam", || andam(["u", "d", "l", "o"])),
    Caso("maiúsculas e espaços em volta não contam", || andam([" U", "D ", " L ", "\tO"])),
    Caso("a letra só anda se está sozinha na linha", || {
        ficam_como_eram("u norte|d d|l mapa|uu|ul|pegar u")
    }),
    Caso("as outras linhas ficam como eram", || {
        ficam_como_eram("olhar|ver|n|s|e|i|?|leste|atacar|X|pegar luva|Uva|dançar|")
    }),
];

fn cena(_: u64) -> Cena {
    tutor::cena(Console::new("Desafio 12.3: abreviações", &["u", "l", "olhar"], |linha| {
        format!("{:?}", analisar(linha))
    }))
}
