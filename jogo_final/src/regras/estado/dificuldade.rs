//! As três dificuldades.

use std::fmt;
use std::str::FromStr;

use cap12_mapa::{ErroDeValor, escolher_pelo_nome};
use serde::{Deserialize, Serialize};

/// Quanto as criaturas aguentam, quanto ferem e quanto ensinam.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dificuldade {
    /// Para aprender.
    Recruta,
    /// O jogo como foi pensado.
    #[default]
    Normal,
    /// Para quem já venceu.
    Veterano,
}

impl Dificuldade {
    /// Todas, da mais fácil à mais difícil.
    pub const TODAS: &[Self] = &[Self::Recruta, Self::Normal, Self::Veterano];

    pub(crate) fn porcento_de_xp(self) -> i32 {
        match self {
            Self::Recruta => 150,
            Self::Normal => 100,
            Self::Veterano => 90,
        }
    }

    pub(crate) fn porcento_de_ataque(self) -> i32 {
        if self == Self::Veterano { 125 } else { 100 }
    }

    pub(crate) fn porcento_de_hp(self) -> i32 {
        match self {
            Self::Recruta => 80,
            Self::Normal => 100,
            Self::Veterano => 110,
        }
    }
}

impl fmt::Display for Dificuldade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Recruta => "recruta",
            Self::Normal => "normal",
            Self::Veterano => "veterano",
        })
    }
}

impl FromStr for Dificuldade {
    type Err = ErroDeValor;

    fn from_str(nome: &str) -> Result<Self, ErroDeValor> {
        escolher_pelo_nome(nome, Self::TODAS)
    }
}
