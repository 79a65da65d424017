//! Várias ações que valem por uma.

use crate::{Acao, Mundo};

/// Executa as ações em ordem e as desfaz de trás para a frente.
pub struct AcaoComposta {
    partes: Vec<Box<dyn Acao>>,
}

impl AcaoComposta {
    /// Uma ação feita destas.
    pub fn new(partes: Vec<Box<dyn Acao>>) -> Self {
        Self { partes }
    }
}

impl Acao for AcaoComposta {
    fn executar(&mut self, mundo: &mut Mundo) {
        self.partes.iter_mut().for_each(|parte| parte.executar(mundo));
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        self.partes.iter_mut().rev().for_each(|parte| parte.desfazer(mundo));
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let frases: Vec<String> = self.partes.iter().map(|parte| parte.descricao(mundo)).collect();
        frases.join("; ")
    }
}
