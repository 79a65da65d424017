//! As suas construções, prontas para entrar no seu jogo: `use minhas::salas::gerar_andar;`.
#![allow(warnings)] // os avisos delas já aparecem nos testes de cada uma

#[cfg(feature = "camera")]
#[path = "../../tilemaps_camera/desafios/construa_camera.rs"]
pub mod camera;
#[cfg(feature = "caminhos")]
#[path = "../../cap12_mapa/desafios/construa_caminhos.rs"]
pub mod caminhos;
#[cfg(feature = "salas")]
#[path = "../../cap12_mapa/desafios/construa_salas.rs"]
pub mod salas;
#[cfg(feature = "sombras")]
#[path = "../../cap19_campo_visao/desafios/construa_sombras.rs"]
pub mod sombras;
