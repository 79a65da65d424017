//! Tilemaps e câmera: um mundo maior que a tela, e a janela que passeia por ele.
//!
//! | Nos slides | Onde ler |
//! |---|---|
//! | A classe `TileMap` e o culling | `tilemap.rs` |
//! | A câmera, o zoom e o seguimento suave | `camera.rs`, `ponto.rs` |
//! | Dead zone | `zona_morta.rs` |
//! | Camera shake | `tremor.rs` |
//! | Parallax | `parallax.rs` |
//! | As duas tabelas | `tabelas.rs` |
//! | Salvar e carregar níveis | `leitura/` |
//!
//! Onde os slides dizem pixel, leia casa do terminal.

mod camera;
pub mod demo;
pub mod leitura;
mod parallax;
mod ponto;
pub mod solucoes;
mod tabelas;
mod tilemap;
mod tremor;
mod zona_morta;

pub use camera::Camera;
pub use parallax::CamadaParallax;
pub use ponto::Ponto;
pub use tabelas::tabelas;
pub use tilemap::{Contagem, IdTile, TileMap};
pub use zona_morta::ZonaMorta;
