//! O raio vem do que o herói carrega.

use std::fmt;

use cap12_mapa::{MapaMasmorra, Pos};
use serde::{Deserialize, Serialize};

use crate::{CampoVisao, CampoVisaoComCache};

/// Uma fonte de luz.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lanterna {
    /// Raio 1: só o que a mão alcança.
    Nada,
    /// Raio 3.
    Vela,
    /// Raio 6.
    #[default]
    Tocha,
    /// Raio 12.
    LampadaMagica,
}

impl Lanterna {
    /// Todas, da mais fraca à mais forte.
    pub const TODAS: &[Self] = &[Self::Nada, Self::Vela, Self::Tocha, Self::LampadaMagica];

    /// Até onde ela ilumina.
    pub fn raio(self) -> i32 {
        match self {
            Self::Nada => 1,
            Self::Vela => 3,
            Self::Tocha => 6,
            Self::LampadaMagica => 12,
        }
    }

    /// A seguinte em força; depois da mais forte, nenhuma.
    pub fn proxima(self) -> Self {
        Self::TODAS.iter().copied().find(|&outra| outra > self).unwrap_or(Self::Nada)
    }
}

impl fmt::Display for Lanterna {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Nada => "sem luz",
            Self::Vela => "vela",
            Self::Tocha => "tocha",
            Self::LampadaMagica => "lâmpada mágica",
        })
    }
}

/// Um campo de visão, com cache, cujo raio é o da lanterna. Começa com a tocha.
#[derive(Clone, Debug, Default)]
pub struct CampoVisaoComLanterna {
    /// O cache por baixo.
    pub cache: CampoVisaoComCache,
    lanterna: Lanterna,
}

impl CampoVisaoComLanterna {
    /// Tudo no escuro, de tocha na mão.
    pub fn new() -> Self {
        Self::default()
    }

    /// A lanterna em uso.
    #[doc(alias = "lanternaAtual")]
    pub fn lanterna(&self) -> Lanterna {
        self.lanterna
    }

    /// Troca de lanterna. Vale a partir da próxima atualização.
    #[doc(alias = "trocarLanterna")]
    pub fn trocar_lanterna(&mut self, nova: Lanterna) {
        self.lanterna = nova;
    }

    /// Recalcula o que se vê de `origem`.
    #[doc(alias = "atualizarComLanterna")]
    pub fn atualizar_com_lanterna(&mut self, origem: Pos, mapa: &MapaMasmorra) -> &CampoVisao {
        self.cache.calcular(origem, self.lanterna.raio(), mapa)
    }
}
