//! As cinco estratégias do livro, e uma que põe qualquer delas para dormir.

mod adormecida;
mod agressiva;
mod boss;
mod covardia;
mod passiva;
mod patrulha;

pub use adormecida::IAAdormecida;
pub use agressiva::IAAgressiva;
pub use boss::BossComFases;
pub use covardia::IACovardia;
pub use passiva::IAPassiva;
pub use patrulha::IAPatrulha;
