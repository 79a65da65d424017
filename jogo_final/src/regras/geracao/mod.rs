//! Como nasce um andar: a planta, os enfeites, as criaturas e os itens.

mod enfeites;
mod fabricas;
mod povoamento;

#[cfg(test)]
pub use enfeites::enfeitar;
pub use fabricas::{FabricaInimigo, FabricaItem};
pub use povoamento::{Origem, cavar, criar_andar, planta_do_desenho};
