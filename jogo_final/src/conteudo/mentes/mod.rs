//! As mentes que só existem no jogo. As outras vêm dos capítulos.

mod anuncio;
mod aranha;
mod dragao;
mod flanqueador;
pub mod formas;
mod rei;

pub use anuncio::anunciar;
pub use aranha::Aranha;
pub use dragao::FaseDoDragao;
pub use flanqueador::IAFlanqueadora;
pub use rei::FaseDoRei;
