//! As nossas soluções dos desafios. Tente antes de ler!
//!
//! | Desafio | Solução |
//! |---|---|
//! | 34.1 | [`suicida`] |
//! | 34.2 | [`magia`] |
//! | 34.3 | [`rotas`] |
//! | 34.4 | [`fuga`] |
//! | 34.5 | [`adaptativa`] |
//! | 34.6 | [`mago`] |
//! | 34.7 | [`rebobinar`] |
//! | 34.8 | [`composta`] |

pub mod adaptativa;
pub mod composta;
pub mod fuga;
pub mod magia;
pub mod mago;
pub mod rebobinar;
pub mod rotas;
pub mod suicida;
