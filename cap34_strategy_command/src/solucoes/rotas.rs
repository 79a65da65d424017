//! Desafio 34.3: uma patrulha com várias rotas.

use cap12_mapa::{Pos, Sorte};
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Situacao};

/// Sorteia uma rota a cada volta.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAPatrulhaMultipla {
    rotas: Vec<Vec<Pos>>,
    /// O que falta da volta atual.
    pendentes: Vec<Pos>,
    em_combate: bool,
}

impl IAPatrulhaMultipla {
    /// Uma patrulha que já escolheu a primeira rota.
    pub fn new(mut rotas: Vec<Vec<Pos>>, sorte: &mut Sorte) -> Self {
        rotas.retain(|rota| !rota.is_empty());
        let pendentes = sortear(&rotas, sorte);
        Self { rotas, pendentes, em_combate: false }
    }
}

/// Uma cópia de uma das rotas. Se não há rotas, uma lista vazia.
fn sortear(rotas: &[Vec<Pos>], sorte: &mut Sorte) -> Vec<Pos> {
    sorte.escolher(rotas).cloned().unwrap_or_default()
}

#[typetag::serde(name = "34.3.patrulha_multipla")]
impl EstrategiaIa for IAPatrulhaMultipla {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.ve_alvo() {
            self.em_combate = true;
        }
        if self.em_combate {
            return situacao.avancar(sorte);
        }
        if self.pendentes.first() == Some(&situacao.eu.pos()) {
            self.pendentes.remove(0);
        }
        if self.pendentes.is_empty() {
            self.pendentes = sortear(&self.rotas, sorte);
        }
        match self.pendentes.first() {
            Some(&ponto) => situacao.ir_para(ponto, sorte),
            None => situacao.aguardar(),
        }
    }
}
