//! Desafio 34.7: desfazer e refazer várias ações de uma vez.

use crate::{Acao, Combate, GerenciadorAcoes, Mundo};

/// Saltos no histórico.
pub trait Rebobinar {
    /// Desfaz até `n` ações, e diz quantas.
    fn desfazer_n(&mut self, n: usize, mundo: &mut Mundo) -> usize;

    /// Refaz até `n` ações, e diz quantas.
    fn refazer_n(&mut self, n: usize, mundo: &mut Mundo) -> usize;
}

impl Rebobinar for GerenciadorAcoes {
    fn desfazer_n(&mut self, n: usize, mundo: &mut Mundo) -> usize {
        (0..n).take_while(|_| self.desfazer(mundo)).count()
    }

    fn refazer_n(&mut self, n: usize, mundo: &mut Mundo) -> usize {
        (0..n).take_while(|_| self.refazer(mundo)).count()
    }
}

/// Uma ação cujo mundo é o próprio combate, com histórico e tudo.
#[derive(Clone, Debug)]
pub struct AcaoDesfazerMultiplo {
    pedidas: usize,
    desfeitas: usize,
}

impl AcaoDesfazerMultiplo {
    /// Desfaz as últimas `n` ações.
    pub fn new(n: usize) -> Self {
        Self { pedidas: n, desfeitas: 0 }
    }
}

impl Acao<Combate> for AcaoDesfazerMultiplo {
    fn executar(&mut self, combate: &mut Combate) {
        self.desfeitas = combate.gerenciador.desfazer_n(self.pedidas, &mut combate.mundo);
    }

    fn desfazer(&mut self, combate: &mut Combate) {
        combate.gerenciador.refazer_n(self.desfeitas, &mut combate.mundo);
    }

    fn descricao(&self, _: &Combate) -> String {
        format!("volta até {} no histórico", self.pedidas)
    }
}
