//! Como chegar a um lugar, e como sair de perto dele.

mod a_estrela;
mod a_estrela_rapido;
mod achatado;
mod campo;
mod campo_rapido;
mod fuga;
mod mais_proxima;
mod regioes;

pub(crate) use a_estrela::{PassoDaBusca, a_estrela_narrado};
pub use a_estrela::{a_estrela, a_estrela_com_diagonais, comprimento, mais_barato};
pub use a_estrela_rapido::AEstrelaRapido;
pub use campo::CampoDistancias;
pub use campo_rapido::CampoDistanciasRapido;
pub use fuga::passo_de_fuga;
pub use mais_proxima::ate_a_mais_proxima;
pub(crate) use regioes::maior_regiao;
