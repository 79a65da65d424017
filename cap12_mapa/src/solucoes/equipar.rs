//! Desafio 12.2: o comando `equipar`.

use crate::{ComandoJogo, ErroDeComando, analisar_linha};

/// Os comandos do capítulo, e mais um.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comando {
    /// Com o nome da arma.
    Equipar(String),
    /// Qualquer um dos que já existiam.
    Basico(ComandoJogo),
}

/// Lê uma linha.
pub fn analisar(linha: &str) -> Result<Comando, ErroDeComando> {
    let minuscula = linha.to_lowercase();
    let palavras: Vec<&str> = minuscula.split_whitespace().collect();
    match palavras.as_slice() {
        ["equipar" | "eq"] => Err(ErroDeComando::FaltaComplemento("equipar")),
        // `arma @ ..` dá o nome `arma` a todas as palavras que vêm depois do verbo.
        ["equipar" | "eq", arma @ ..] => Ok(Comando::Equipar(arma.join(" "))),
        _ => analisar_linha(linha).map(Comando::Basico),
    }
}
