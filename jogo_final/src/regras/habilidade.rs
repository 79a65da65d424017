//! O que o herói aprende ao subir de nível.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Uma habilidade. Depois de usada, passa alguns turnos recarregando.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Habilidade {
    /// Um golpe com o dobro do dano.
    GolpeForte,
    /// Recupera 30% da vida.
    Curar,
    /// Dois golpes de 60%; se o primeiro mata, o segundo vai para outro vizinho.
    AtaqueRapido,
}

impl Habilidade {
    /// Todas, na ordem em que se aprendem.
    pub const TODAS: &[Self] = &[Self::GolpeForte, Self::Curar, Self::AtaqueRapido];

    /// O nível em que se aprende.
    pub fn nivel(self) -> i32 {
        match self {
            Self::GolpeForte => 3,
            Self::Curar => 5,
            Self::AtaqueRapido => 7,
        }
    }

    /// Quantos turnos há entre um uso e o seguinte.
    pub fn recarga(self) -> i32 {
        match self {
            Self::GolpeForte => 8,
            Self::Curar => 80,
            Self::AtaqueRapido => 2,
        }
    }
}

impl fmt::Display for Habilidade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::GolpeForte => "Golpe Forte",
            Self::Curar => "Curar",
            Self::AtaqueRapido => "Ataque Rápido",
        })
    }
}
