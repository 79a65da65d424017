//! A demonstração deste capítulo, e a moldura que as de todos usam.

mod caminhada;
mod moldura;

pub use caminhada::demonstracao;
pub use moldura::{Demo, Moldura};
