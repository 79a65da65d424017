//! Como nasce um andar: a planta, os enfeites, as criaturas e os itens.
//!
//! | Uma regra nova sobre | Vai em |
//! |---|---|
//! | de onde vem o mapa | `planta.rs` |
//! | armadilhas, manchas de terreno e salas prontas | `enfeites.rs` |
//! | onde ficam a escada, as criaturas e os itens | `povoamento.rs` |
//! | os números de uma criatura, e o sorteio de um item | `fabricas.rs` |

mod enfeites;
mod fabricas;
mod planta;
mod povoamento;

#[cfg(test)]
pub use enfeites::enfeitar;
pub use fabricas::{FabricaInimigo, FabricaItem};
pub use planta::{cavar, planta_do_desenho};
pub use povoamento::Obra;
