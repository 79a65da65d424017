//! A demonstração deste capítulo, e a moldura e o visor que as dos outros também usam.

mod caminhada;
mod filmes;
mod moldura;
#[doc(hidden)]
pub mod visor;

pub use caminhada::demonstracao;
pub use filmes::passo_a_passo;
pub use moldura::{Demo, Moldura};
