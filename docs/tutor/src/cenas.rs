//! A cena de um desafio: uma demonstração que roda o código que está sendo conferido.

mod abas;
pub mod console;
pub mod pedido;
pub mod tabuleiro;

use cap12_mapa::demo::Demo;

/// Uma demonstração que roda o código conferido.
pub type Cena = Box<dyn Demo>;

/// Faz de uma demonstração qualquer uma [`Cena`].
pub fn cena(demo: impl Demo + 'static) -> Cena {
    Box::new(demo)
}
