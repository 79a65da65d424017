//! O Memento do mundo: como a sorte e as mentes são copiadas, para que desfazer as reponha.

use std::mem::swap;

use cap12_mapa::Sorte;

use crate::{EstrategiaIa, Id, Mundo, Reversivel};

/// Uma cópia da sorte e das mentes de antes de uma jogada, guardada para poder desfazê-la.
///
/// O nome vem do teatro: é o que muda sem aparecer na tela. Só entram as mentes em que a jogada
/// mexeu.
#[derive(Clone, Debug, Default)]
pub struct Bastidores {
    sorte: Option<Sorte>,
    mentes: Vec<(Id, Box<dyn EstrategiaIa>)>,
}

impl Bastidores {
    /// Só a primeira cópia de cada mente interessa, porque é a de antes da jogada.
    pub(super) fn guardar_mente(&mut self, id: Id, mente: &dyn EstrategiaIa) {
        let ja_guardada = self.mentes.iter().any(|(guardada, _)| *guardada == id);
        if !ja_guardada {
            self.mentes.push((id, dyn_clone::clone_box(mente)));
        }
    }
}

impl Reversivel for Mundo {
    type Bastidores = Bastidores;

    fn anotar<R>(&mut self, trecho: impl FnOnce(&mut Self) -> R) -> (R, Bastidores) {
        self.anotacoes =
            Some(Bastidores { sorte: Some(self.elenco.sorte.clone()), mentes: Vec::new() });
        let resultado = trecho(self);
        (resultado, self.anotacoes.take().unwrap_or_default())
    }

    fn trocar(&mut self, bastidores: &mut Bastidores) {
        if let Some(sorte) = &mut bastidores.sorte {
            swap(&mut self.elenco.sorte, sorte);
        }
        for (id, guardada) in &mut bastidores.mentes {
            if let Some(atual) = self.estrategia_mut(*id) {
                swap(atual, guardada);
            }
        }
    }
}
