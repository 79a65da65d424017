//! A demonstração: uma fortaleza vigiada, com o diagrama de estados de um guarda ao lado.

mod diagrama;
mod fortaleza;

pub use fortaleza::demonstracao;
