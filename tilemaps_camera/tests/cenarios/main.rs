//! Os testes de tilemaps e câmera.

mod camera;
mod desenho;
mod grades;
mod programa;
#[cfg(feature = "tiled")]
mod tiled;
