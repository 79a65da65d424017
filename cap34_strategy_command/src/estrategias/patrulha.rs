//! O esqueleto.

use cap12_mapa::{Pos, Sorte};
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Rota, Situacao};

/// Faz a ronda até ver o herói. Daí em diante, persegue-o mesmo sem vê-lo.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAPatrulha {
    rota: Rota,
    em_combate: bool,
}

impl IAPatrulha {
    /// Patrulha estes pontos, em ordem. Sem nenhum, monta guarda onde está.
    pub fn new(pontos: Vec<Pos>) -> Self {
        Self { rota: Rota::new(pontos), em_combate: false }
    }
}

#[typetag::serde(name = "34.patrulha")]
impl EstrategiaIa for IAPatrulha {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        self.em_combate |= situacao.ve_alvo();
        if self.em_combate { situacao.avancar(sorte) } else { self.rota.seguir(situacao, sorte) }
    }

    fn estado(&self) -> String {
        if self.em_combate { "em combate" } else { "patrulhando" }.into()
    }
}
