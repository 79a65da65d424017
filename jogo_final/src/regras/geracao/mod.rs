//! Como nasce um andar: a planta, os enfeites, as criaturas e os itens.

mod enfeites;
mod fabricas;
mod planta;
mod povoamento;

#[cfg(test)]
pub use enfeites::enfeitar;
pub use fabricas::{FabricaInimigo, FabricaItem};
pub use planta::{cavar, planta_do_desenho};
pub use povoamento::Obra;
