//! Desafio 12.1: oito direções.

use crate::Pos;

/// Uma direção da rosa dos ventos.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "os nomes dizem tudo")]
pub enum Direcao8 {
    Norte,
    Nordeste,
    Leste,
    Sudeste,
    Sul,
    Sudoeste,
    Oeste,
    Noroeste,
}

impl Direcao8 {
    /// As oito, no sentido do relógio.
    pub const TODAS: [Self; 8] = [
        Self::Norte,
        Self::Nordeste,
        Self::Leste,
        Self::Sudeste,
        Self::Sul,
        Self::Sudoeste,
        Self::Oeste,
        Self::Noroeste,
    ];

    /// A seta que aponta para esta direção.
    pub fn seta(self) -> char {
        self.dados().0
    }

    /// A abreviação.
    pub fn id(self) -> &'static str {
        self.dados().1
    }

    /// A direção que tem esta abreviação.
    pub fn do_id(id: &str) -> Option<Self> {
        Self::TODAS.into_iter().find(|direcao| direcao.id().eq_ignore_ascii_case(id))
    }

    /// Quanto um passo nesta direção soma a uma posição.
    pub fn deslocamento(self) -> Pos {
        self.dados().2
    }

    /// A direção de quem dá meia-volta.
    pub fn oposta(self) -> Self {
        // `self as usize` é o índice da direção em `TODAS`. Meia-volta são quatro índices adiante.
        Self::TODAS[(self as usize + 4) % 8]
    }

    /// A seta, a abreviação e o deslocamento. Com os três numa tabela só, quem acrescenta uma
    /// direção não esquece nenhum deles.
    fn dados(self) -> (char, &'static str, Pos) {
        match self {
            Self::Norte => ('↑', "n", Pos::new(0, -1)),
            Self::Nordeste => ('↗', "ne", Pos::new(1, -1)),
            Self::Leste => ('→', "e", Pos::new(1, 0)),
            Self::Sudeste => ('↘', "se", Pos::new(1, 1)),
            Self::Sul => ('↓', "s", Pos::new(0, 1)),
            Self::Sudoeste => ('↙', "sw", Pos::new(-1, 1)),
            Self::Oeste => ('←', "o", Pos::new(-1, 0)),
            Self::Noroeste => ('↖', "nw", Pos::new(-1, -1)),
        }
    }
}
