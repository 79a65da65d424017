//! # Desafio 15.1: Um mapa feito com laços (fácil)
//!
//! Construa, sem gerador, um mapa de 20 colunas por 15 linhas. A linha do corredor vem como
//! parâmetro, de 5 a 9; o resto do desenho é seu.
//!
//! - A borda é toda de parede.
//! - O corredor é passável da coluna 1 à 18.
//! - Há uma sala acima dele e outra abaixo, cada uma com ao menos 3×3 casas passáveis.
//! - As linhas coladas ao corredor são de parede, com 1 ou 2 passagens cada.
//! - Há uma única `Tile::EscadaDesce`, e ela fica na sala de cima.
//! - De qualquer casa passável se chega a qualquer outra.
//!
//! Confira: `cargo test -p cap12_mapa --test desafio_15_1`
//! Dicas:   `cargo desafios dica 15.1`
//! Jogue:   `cargo desafios jogar 15.1`

use cap12_mapa::*;

/// O mapa, com o corredor na linha dada.
pub fn construir(corredor: i32) -> MapaMasmorra {
    todo!("construir: {corredor:?}")
}
