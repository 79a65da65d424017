//! Desafio 12.3: abreviações.

use crate::{ComandoJogo, Direcao, ErroDeComando, analisar_linha};

/// Lê uma linha.
pub fn analisar(linha: &str) -> Result<ComandoJogo, ErroDeComando> {
    // Falta o oeste porque `analisar_linha` já entende a letra `o`.
    match linha.trim() {
        "u" | "U" => Ok(ComandoJogo::Mover(Direcao::Norte)),
        "d" | "D" => Ok(ComandoJogo::Mover(Direcao::Sul)),
        "l" | "L" => Ok(ComandoJogo::Mover(Direcao::Leste)),
        _ => analisar_linha(linha),
    }
}
