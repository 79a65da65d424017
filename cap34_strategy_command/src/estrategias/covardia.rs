//! O goblin.

use cap12_mapa::Sorte;
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Situacao};

/// Vai atrás do herói até se ferir demais; aí foge, e só luta se ficar encurralada.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IACovardia {
    limite_hp: i32,
    fugindo: bool,
}

impl IACovardia {
    /// Foge com a vida **abaixo** de `limite_hp` por cento. O padrão é 30.
    pub fn new(limite_hp: i32) -> Self {
        Self { limite_hp, fugindo: false }
    }
}

impl Default for IACovardia {
    fn default() -> Self {
        Self::new(30)
    }
}

#[typetag::serde(name = "34.covardia")]
impl EstrategiaIa for IACovardia {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        self.fugindo = situacao.eu.hp_abaixo_de(self.limite_hp);
        if self.fugindo { situacao.recuar() } else { situacao.avancar(sorte) }
    }

    fn estado(&self) -> String {
        if self.fugindo { "fugindo" } else { "valente" }.into()
    }
}
