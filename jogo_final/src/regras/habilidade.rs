//! O que o herói aprende ao subir de nível.

use std::fmt;

use serde::{Deserialize, Serialize};

pub(super) const PORCENTO_DO_GOLPE_FORTE: i32 = 200;
pub(super) const PORCENTO_DA_CURA: i32 = 30;
pub(super) const PORCENTO_DO_ATAQUE_RAPIDO: i32 = 60;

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

    /// O lugar dela em [`TODAS`](Self::TODAS), a contar de 1.
    pub(crate) fn numero(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn efeito(self) -> String {
        match self {
            Self::GolpeForte => format!("{PORCENTO_DO_GOLPE_FORTE}% do dano"),
            Self::Curar => format!("{PORCENTO_DA_CURA}% da vida"),
            Self::AtaqueRapido => format!("dois golpes de {PORCENTO_DO_ATAQUE_RAPIDO}%"),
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
