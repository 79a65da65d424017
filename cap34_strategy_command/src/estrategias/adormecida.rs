//! Uma estratégia que embrulha outra. Não está no livro; o jogo final a usa em quase todos.

use cap12_mapa::Sorte;
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Golpe, Situacao};

/// Dorme até ver o herói ou se ferir. Gasta um turno acordando. Depois disso, quem decide é a
/// mente embrulhada.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAAdormecida {
    mente: Box<dyn EstrategiaIa>,
    acordada: bool,
}

impl IAAdormecida {
    /// Põe `mente` para dormir.
    pub fn new(mente: Box<dyn EstrategiaIa>) -> Self {
        Self { mente, acordada: false }
    }
}

#[typetag::serde(name = "34.adormecida")]
impl EstrategiaIa for IAAdormecida {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if self.acordada {
            return self.mente.decidir(situacao, sorte);
        }
        self.acordada = situacao.ve_alvo();
        situacao.aguardar()
    }

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        self.acordada = true;
        self.mente.ao_sofrer_dano(golpe);
    }

    fn estado(&self) -> String {
        if self.acordada { self.mente.estado() } else { "dormindo".into() }
    }

    fn motivo(&self) -> Option<String> {
        self.mente.motivo()
    }

    fn simbolo(&self, letra: char) -> String {
        if self.acordada { self.mente.simbolo(letra) } else { letra.into() }
    }
}
