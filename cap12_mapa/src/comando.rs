//! O analisador: de uma linha digitada a um comando com nome.

use crate::Direcao;
use crate::texto::simplificar;

/// O que o jogador pediu.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ComandoJogo {
    /// `norte` ou `n`, `sul` ou `s`, `leste` ou `e`, `oeste` ou `o`.
    Mover(Direcao),
    /// `atacar X`, com o alvo em minúsculas.
    Atacar(String),
    /// `pegar X`, com o item em minúsculas.
    Pegar(String),
    /// `inventario`, `inv` ou `i`.
    Inventario,
    /// `olhar`, `ver` ou `l`.
    Olhar,
    /// `status`.
    Status,
    /// `ajuda`, `help` ou `?`.
    Ajuda,
    /// `sair`, `quit` ou `exit`.
    Sair,
}

/// Por que uma linha não virou comando.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErroDeComando {
    /// A linha só tem espaços.
    #[error("digite um comando; \"ajuda\" mostra todos")]
    Vazio,
    /// A primeira palavra, guardada como foi digitada, não é um verbo conhecido.
    #[error("não conheço o comando \"{0}\"; \"ajuda\" mostra todos")]
    Desconhecido(String),
    /// O verbo, guardado por extenso, pede um complemento que não veio.
    #[error("{0} o quê?")]
    FaltaComplemento(&'static str),
    /// O verbo não leva complemento, e veio este.
    #[error("sobrou \"{0}\" no fim da linha")]
    Sobra(String),
}

/// Lê um comando. Maiúsculas, acentos no verbo e espaços a mais não fazem diferença.
///
/// ```
/// use cap12_mapa::{ComandoJogo, analisar_linha};
///
/// assert_eq!(analisar_linha(" INVENTÁRIO "), Ok(ComandoJogo::Inventario));
/// assert_eq!(analisar_linha("pegar  Poção"), Ok(ComandoJogo::Pegar("poção".into())));
/// assert!(analisar_linha("dançar").is_err());
/// ```
#[doc(alias = "analisarLinha")]
pub fn analisar_linha(linha: &str) -> Result<ComandoJogo, ErroDeComando> {
    let mut palavras = linha.split_whitespace();
    let verbo = palavras.next().ok_or(ErroDeComando::Vazio)?;
    let resto = palavras.collect::<Vec<_>>().join(" ").to_lowercase();

    let comando = match simplificar(verbo).as_str() {
        "atacar" => return exigir("atacar", resto).map(ComandoJogo::Atacar),
        "pegar" => return exigir("pegar", resto).map(ComandoJogo::Pegar),
        "norte" | "n" => ComandoJogo::Mover(Direcao::Norte),
        "sul" | "s" => ComandoJogo::Mover(Direcao::Sul),
        "leste" | "e" => ComandoJogo::Mover(Direcao::Leste),
        "oeste" | "o" => ComandoJogo::Mover(Direcao::Oeste),
        "inventario" | "inv" | "i" => ComandoJogo::Inventario,
        "olhar" | "ver" | "l" => ComandoJogo::Olhar,
        "status" => ComandoJogo::Status,
        "ajuda" | "help" | "?" => ComandoJogo::Ajuda,
        "sair" | "quit" | "exit" => ComandoJogo::Sair,
        _ => return Err(ErroDeComando::Desconhecido(verbo.to_owned())),
    };
    if resto.is_empty() { Ok(comando) } else { Err(ErroDeComando::Sobra(resto)) }
}

fn exigir(verbo: &'static str, complemento: String) -> Result<String, ErroDeComando> {
    if complemento.is_empty() {
        Err(ErroDeComando::FaltaComplemento(verbo))
    } else {
        Ok(complemento)
    }
}
