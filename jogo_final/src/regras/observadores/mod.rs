//! O padrão Observer: as regras contam o que houve, sem saber quem se interessa.

mod conquistas;
mod diario;
mod estatisticas;

pub use conquistas::Conquista;
pub use diario::{Diario, Linha, Remendo, Tom};
pub use estatisticas::Estatisticas;

use super::Evento;

pub trait Observador {
    fn observar(&mut self, evento: &Evento);
}
