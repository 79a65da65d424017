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
        let mut desfeitas = 0;
        // `desfazer` devolve `false` quando o histórico acaba.
        while desfeitas < n && self.desfazer(mundo) {
            desfeitas += 1;
        }
        desfeitas
    }

    fn refazer_n(&mut self, n: usize, mundo: &mut Mundo) -> usize {
        let mut refeitas = 0;
        while refeitas < n && self.refazer(mundo) {
            refeitas += 1;
        }
        refeitas
    }
}

/// Uma ação que desfaz outras. Ela age sobre o `Combate` inteiro, porque precisa do histórico.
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
