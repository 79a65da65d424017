//! O que os casos, as cenas e os testes dos capítulos 34 e 36 têm em comum. É um crate para que seja
//! compilado uma vez só, e não uma por desafio.

mod amostras;
pub mod atores;
pub mod briga;
mod cenas;
mod diario;
mod duelo;
mod lances;
mod lutas;
pub mod mentes;

pub use amostras::{desenhos_sorteados, em_volta_de};
pub use cenas::{arena, pedrada, ronda};
pub use duelo::conferencias::{conferir_descricao, mesmo_mundo, mundos_iguais};
pub use duelo::{DANO, Duelo, Estatua, HP_DO_HEROI, Mente};
pub use lutas::{ESTADOS, JOGADAS, Lutas, RONDAS};
