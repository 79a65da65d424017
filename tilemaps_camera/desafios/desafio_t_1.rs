//! # Desafio T.1: A faixa visível (médio)
//!
//! `TileMap::faixa_visivel` usa a conta dos slides, que às vezes inclui uma coluna a mais. Escreva
//! a faixa exata.
//!
//! - Entra todo tile de que alguma parte, por menor que seja, está dentro da vista. O que só
//!   encosta na borda não entra.
//! - Vale para qualquer zoom, para tiles que não são quadrados e para a câmera em posição negativa
//!   ou quebrada. Ignore o tremor.
//! - A faixa não sai do mapa. Se nenhum tile aparece, ela é vazia (`casas() == 0`).
//!
//! Confira: `cargo test -p tilemaps_camera --test desafio_t_1`
//! Dicas:   `cargo desafios dica T.1`
//! Jogue:   `cargo desafios jogar T.1`

use cap12_mapa::Retangulo;
use tilemaps_camera::*;

/// As colunas e linhas de tiles que a câmera mostra.
pub fn faixa_exata(mapa: &TileMap, camera: &Camera) -> Retangulo {
    todo!("faixa_exata: {mapa:?}, {camera:?}")
}
