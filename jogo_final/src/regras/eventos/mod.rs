//! O padrão Observer: as regras contam o que houve, sem saber quem se interessa.

mod diario;
mod estatisticas;
mod evento;
mod frases;

pub use diario::LinhasDoTurno;
pub use evento::{Coisa, Evento, Meio, Quem};
pub use frases::causa_do_dano;

pub trait Observador {
    fn observar(&mut self, evento: &Evento);
}
