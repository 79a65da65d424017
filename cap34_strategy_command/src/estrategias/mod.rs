//! As cinco estratégias do livro.

mod agressiva;
mod boss;
mod covardia;
mod passiva;
mod patrulha;

pub use agressiva::IAAgressiva;
pub use boss::BossComFases;
pub use covardia::IACovardia;
pub use passiva::IAPassiva;
pub use patrulha::IAPatrulha;
