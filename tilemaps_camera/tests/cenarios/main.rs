//! Os testes de tilemaps e câmera.

mod camera;
mod desenho;
mod programa;
