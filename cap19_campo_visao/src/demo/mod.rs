//! A demonstração do capítulo, e os seus algoritmos passo a passo.

mod exploracao;
mod filmes;

pub use exploracao::demonstracao;
pub use filmes::passo_a_passo;
