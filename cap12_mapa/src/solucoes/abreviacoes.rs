//! Desafio 12.3: abreviações.

use crate::{ComandoJogo, Direcao, ErroDeComando, analisar_linha};

/// Lê uma linha.
pub fn analisar(linha: &str) -> Result<ComandoJogo, ErroDeComando> {
    // `o` já é oeste no analisador do capítulo.
    match linha.trim() {
        "u" | "U" => Ok(ComandoJogo::Mover(Direcao::Norte)),
        "d" | "D" => Ok(ComandoJogo::Mover(Direcao::Sul)),
        "l" | "L" => Ok(ComandoJogo::Mover(Direcao::Leste)),
        _ => analisar_linha(linha),
    }
}
