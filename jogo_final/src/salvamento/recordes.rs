//! O que fica de uma partida para a outra.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::formato::VERSAO;
use crate::regras::{Conquista, Desfecho, Partida};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recordes {
    versao: u64,
    pub partidas: u32,
    pub vitorias: u32,
    pub andar_mais_fundo: usize,
    pub conquistas: BTreeSet<Conquista>,
}

impl Default for Recordes {
    fn default() -> Self {
        Self {
            versao: VERSAO,
            partidas: 0,
            vitorias: 0,
            andar_mais_fundo: 0,
            conquistas: BTreeSet::new(),
        }
    }
}

impl Recordes {
    /// Soma uma partida que acabou.
    pub(super) fn somar(&mut self, partida: &Partida) {
        self.partidas += 1;
        self.vitorias += u32::from(partida.desfecho() == Some(&Desfecho::Vitoria));
        self.andar_mais_fundo = self.andar_mais_fundo.max(partida.andar());
        self.conquistas.extend(&partida.conhecimento().progresso.conquistas);
    }
}
