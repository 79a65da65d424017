//! O visor de `--passos`: um algoritmo roda até o fim, contando o que faz, e o visor mostra esse
//! filme para a frente e para trás.

mod com_visor;
mod controles;
mod filme;
mod projecao;

pub use com_visor::ComVisor;
pub use controles::Visor;
pub use filme::{Filmar, Filme, Marca, Problema, Quadro};
