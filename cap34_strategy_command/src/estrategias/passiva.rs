//! O zumbi.

use cap12_mapa::Sorte;
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Golpe, Situacao};

/// Vaga sem ligar para ninguém até sofrer dano. Depois disso, nunca perdoa.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct IAPassiva {
    foi_atacada: bool,
}

impl IAPassiva {
    /// Ainda em paz.
    pub fn new() -> Self {
        Self::default()
    }
}

#[typetag::serde(name = "34.passiva")]
impl EstrategiaIa for IAPassiva {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if self.foi_atacada { situacao.avancar(sorte) } else { situacao.vagar() }
    }

    fn ao_sofrer_dano(&mut self, _golpe: Golpe) {
        self.foi_atacada = true;
    }

    fn estado(&self) -> String {
        if self.foi_atacada { "provocado" } else { "vagando" }.into()
    }
}
