//! A ação de não agir, que poupa um `Option` em todo o resto do código.

use crate::{Acao, Id, Mundo};

/// Deixa o turno passar.
#[derive(Clone, Debug)]
pub struct AcaoAguardar {
    quem: Id,
}

impl AcaoAguardar {
    /// `quem` não faz nada.
    pub fn new(quem: Id) -> Self {
        Self { quem }
    }
}

impl Acao for AcaoAguardar {
    fn executar(&mut self, _: &mut Mundo) {}

    fn desfazer(&mut self, _: &mut Mundo) {}

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} aguarda", mundo.nome(self.quem))
    }
}
