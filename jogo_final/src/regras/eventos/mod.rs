//! O padrão Observer: as regras contam o que houve, sem saber quem se interessa.
//!
//! Um evento novo ganha uma variante em `evento.rs` e uma frase em `frases.rs`. Se ele entra nas
//! contas da partida, ganha também uma linha em `estatisticas.rs`.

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
