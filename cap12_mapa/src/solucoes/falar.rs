//! Desafio 12.5: o comando `falar`.

use crate::{ComandoJogo, ErroDeComando, analisar_linha};

/// Os comandos do capítulo, e mais um.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comando {
    /// Com a fala.
    Falar(String),
    /// Qualquer um dos que já existiam.
    Basico(ComandoJogo),
}

/// Lê uma linha.
pub fn analisar(linha: &str) -> Result<Comando, ErroDeComando> {
    let linha = linha.trim();
    // Numa linha de uma palavra só, essa palavra é o verbo, e a fala fica vazia.
    let (verbo, fala) = linha.split_once(char::is_whitespace).unwrap_or((linha, ""));
    if !verbo.eq_ignore_ascii_case("falar") {
        analisar_linha(linha).map(Comando::Basico)
    } else if fala.is_empty() {
        Err(ErroDeComando::FaltaComplemento("falar"))
    } else {
        Ok(Comando::Falar(fala.trim_start().to_owned()))
    }
}
