//! As mentes que só existem no jogo, e as peças com que se fazem outras como elas.

mod anuncio;
mod aranha;
mod dragao;
mod flanqueador;
pub mod formas;
mod rei;

use cap34_strategy_command::solucoes::magia::Magia;

pub use anuncio::anunciar;
pub(super) use aranha::Aranha;
pub(super) use dragao::FaseDoDragao;
pub(super) use flanqueador::IAFlanqueadora;
pub use flanqueador::flanquear;
pub use rei::rei;

use crate::regras::Berco;

/// A magia que o jogo dá ao mago do desafio 34.6.
#[doc(hidden)]
pub fn magia_do_mago(berco: &Berco) -> Magia {
    Magia { custo: 10, dano: berco.ficha.arma, alcance: 6 }
}
