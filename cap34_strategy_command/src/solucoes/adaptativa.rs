//! Desafio 34.5: mudar de tática depois de apanhar.

use cap12_mapa::{Pos, Sorte};
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Golpe, IAAgressiva, IAPatrulha, Situacao};

const GOLPES_TOLERADOS: u32 = 3;

/// Patrulha até levar três golpes sem revidar.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAAdaptativa {
    /// Trocar de estratégia é só pôr outra nesta caixa.
    atual: Box<dyn EstrategiaIa>,
    golpes_sem_revide: u32,
}

impl IAAdaptativa {
    /// Começa patrulhando estes pontos.
    pub fn new(rota: Vec<Pos>) -> Self {
        Self { atual: Box::new(IAPatrulha::new(rota)), golpes_sem_revide: 0 }
    }
}

#[typetag::serde(name = "34.5.adaptativa")]
impl EstrategiaIa for IAAdaptativa {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.ao_lado_do_alvo() {
            self.golpes_sem_revide = 0;
        }
        self.atual.decidir(situacao, sorte)
    }

    fn ao_sofrer_dano(&mut self, _: Golpe) {
        self.golpes_sem_revide += 1;
        if self.golpes_sem_revide == GOLPES_TOLERADOS {
            self.atual = Box::new(IAAgressiva);
        }
    }

    fn estado(&self) -> String {
        self.atual.estado()
    }
}
