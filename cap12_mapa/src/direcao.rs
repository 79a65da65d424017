//! As quatro direções em que se anda.

use std::fmt;

use crate::Pos;

/// Uma direção cardeal. Ninguém anda na diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direcao {
    /// Para cima.
    Norte,
    /// Para baixo.
    Sul,
    /// Para a direita.
    Leste,
    /// Para a esquerda.
    Oeste,
}

impl Direcao {
    /// As quatro, sempre nesta ordem: é ela que desempata caminhos iguais.
    pub const TODAS: [Self; 4] = [Self::Norte, Self::Sul, Self::Leste, Self::Oeste];

    /// A direção de quem dá meia-volta.
    pub fn oposta(self) -> Self {
        match self {
            Self::Norte => Self::Sul,
            Self::Sul => Self::Norte,
            Self::Leste => Self::Oeste,
            Self::Oeste => Self::Leste,
        }
    }

    /// Quanto um passo nesta direção soma a uma posição.
    pub fn deslocamento(self) -> Pos {
        match self {
            Self::Norte => Pos::new(0, -1),
            Self::Sul => Pos::new(0, 1),
            Self::Leste => Pos::new(1, 0),
            Self::Oeste => Pos::new(-1, 0),
        }
    }

    /// A direção do passo entre duas casas, se forem vizinhas.
    pub fn entre(origem: Pos, destino: Pos) -> Option<Self> {
        Self::TODAS.into_iter().find(|&direcao| origem.vizinha(direcao) == destino)
    }
}

impl Pos {
    /// A casa ao lado, na direção dada.
    pub fn vizinha(self, direcao: Direcao) -> Self {
        self + direcao.deslocamento()
    }

    /// As quatro casas ao lado, na ordem de [`Direcao::TODAS`].
    pub fn vizinhas(self) -> [Self; 4] {
        Direcao::TODAS.map(|direcao| self.vizinha(direcao))
    }
}

impl fmt::Display for Direcao {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Norte => "norte",
            Self::Sul => "sul",
            Self::Leste => "leste",
            Self::Oeste => "oeste",
        })
    }
}
