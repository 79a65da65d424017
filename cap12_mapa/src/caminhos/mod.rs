//! Como chegar a um lugar, e como sair de perto dele.

mod a_estrela;
mod campo;
mod fuga;
mod regioes;

pub use a_estrela::{
    a_estrela, a_estrela_com_diagonais, ate_a_mais_proxima, comprimento, mais_barato,
};
pub use campo::CampoDistancias;
pub use fuga::passo_de_fuga;
pub(crate) use regioes::maior_regiao;
