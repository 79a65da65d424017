//! Tilemaps e câmera: um mundo maior que a tela, e a janela que passeia por ele.
//!
#![doc = include_str!("roteiro.md")]
//!
//! Onde os slides dizem pixel, leia casa do terminal.
//!
//! ```
//! use cap12_mapa::{Cor, Pos, Tamanho, TelaAscii};
//! use tilemaps_camera::{Camera, Ponto, TileMap};
//!
//! let mut mapa = TileMap::new(Tamanho::new(1000, 1), 0);
//! mapa.definir_tile(Pos::new(502, 0), 1);
//! let mut camera = Camera::new(Tamanho::new(5, 1));
//! camera.posicao = Ponto::new(500.0, 0.0);
//!
//! let mut tela = TelaAscii::new(camera.vista);
//! let contagem = mapa.desenhar(&mut tela, &camera, |_| ('#', Cor::Verde.into()));
//! assert_eq!((tela.to_string().as_str(), contagem.ignorados), ("  #\n", 994));
//! ```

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
