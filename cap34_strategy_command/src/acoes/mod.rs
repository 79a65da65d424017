//! As ações do livro, e as peças com que se montam magias e chefes.

mod aguardar;
mod atacar;
mod composta;
mod invocar;
mod mover;
mod saltar;
mod vida;

pub use aguardar::AcaoAguardar;
pub use atacar::AcaoAtacar;
pub use composta::AcaoComposta;
pub use invocar::AcaoInvocar;
pub use mover::{AcaoMover, AcaoMoverAleatorio};
pub use saltar::{AcaoTeleportar, AcaoTrocarDeLugar};
pub use vida::{AcaoCurar, AcaoMorrer, AcaoProteger};
