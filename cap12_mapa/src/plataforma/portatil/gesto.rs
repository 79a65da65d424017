//! O que se faz com o dedo ou com o mouse num visor.

use crate::Pos;

/// O que se faz numa página, e não num terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Gesto {
    /// Um toque nesta casa da tela.
    Por(Peca, Pos),
    /// O controle deslizante foi levado a este passo.
    IrAoPasso(usize),
}

/// O que um toque põe no mapa.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Peca {
    /// Uma parede; se já há uma, ela sai.
    Parede,
    /// O herói.
    Heroi,
    /// Aonde ele quer chegar.
    Destino,
}
