//! Os cinco estados do livro. Em cada `atualizar`, a ordem dos testes é a ordem de prioridade.

mod alerta;
mod atacando;
mod fugindo;
mod patrulhando;
mod perseguindo;

pub use alerta::Alerta;
pub use atacando::Atacando;
pub use fugindo::Fugindo;
pub use patrulhando::Patrulhando;
pub use perseguindo::Perseguindo;
