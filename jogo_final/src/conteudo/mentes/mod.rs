//! As mentes que só existem no jogo, e as peças com que se fazem outras como elas.
//!
//! Uma mente nova ganha um arquivo nesta pasta, e entra no campo `mente` de uma espécie, em
//! `bestiario.rs`. O modelo mais curto é `aranha.rs`. A forma de um golpe novo vai em `formas.rs`.

mod anuncio;
mod aranha;
mod dragao;
mod flanqueador;
pub mod formas;
mod mago;
mod rainha;
mod rei;

pub use anuncio::anunciar;
pub(super) use aranha::Aranha;
pub(super) use dragao::FaseDoDragao;
pub(super) use flanqueador::IAFlanqueadora;
pub use flanqueador::flanquear;
pub use mago::{com_cajado, magia_do_mago};
pub(super) use rainha::Rainha;
pub use rei::rei;
