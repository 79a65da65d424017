//! Valores que alguém digitou, numa opção ou num menu.

use std::fmt::Display;

use crate::texto::simplificar;

/// Por que um texto não serve como valor. A mensagem diz o que serviria.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ErroDeValor(String);

impl ErroDeValor {
    /// Um erro com esta mensagem.
    pub fn new(mensagem: impl Into<String>) -> Self {
        Self(mensagem.into())
    }
}

/// A opção cujo nome foi digitado, com ou sem maiúsculas e acentos. O erro lista as que há.
pub fn escolher_pelo_nome<T: Display + Copy>(nome: &str, opcoes: &[T]) -> Result<T, ErroDeValor> {
    let nomes: Vec<String> = opcoes.iter().map(|opcao| simplificar(&opcao.to_string())).collect();
    match nomes.iter().position(|outro| *outro == simplificar(nome)) {
        Some(indice) => Ok(opcoes[indice]),
        None => Err(ErroDeValor::new(format!("use um destes: {}", nomes.join(", ")))),
    }
}
