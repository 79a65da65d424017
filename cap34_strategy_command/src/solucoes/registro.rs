//! Desafio 35.3: o registro de combate.

use crate::{Evento, Mundo};

/// A gravação de uma luta. O histórico guarda as ações, que rolam os dados de novo ao serem
/// refeitas. Este observador guarda só os resultados, e por isso reproduz a luta sem rolar nada.
#[derive(Clone, Debug, Default)]
pub struct ObservadorRegistroCombate {
    eventos: Vec<Evento>,
}

impl ObservadorRegistroCombate {
    /// Um registro vazio.
    pub fn new() -> Self {
        Self::default()
    }

    /// Guarda o evento, se ele mexe na vida de alguém.
    pub fn observar(&mut self, evento: Evento) {
        if matches!(evento, Evento::Dano { .. } | Evento::Cura { .. } | Evento::Morte { .. }) {
            self.eventos.push(evento);
        }
    }

    /// Os eventos guardados, do mais antigo ao mais novo.
    pub fn eventos(&self) -> &[Evento] {
        &self.eventos
    }

    /// Reconstitui a vida de todos a partir do mundo `inicial`, e devolve o mundo do fim. Chama
    /// `mostrar` depois de cada evento.
    ///
    /// # Panics
    ///
    /// Se um evento atinge alguém que não está em `inicial`, como um invocado.
    pub fn reproduzir(&self, inicial: &Mundo, mostrar: &mut dyn FnMut(Evento, &Mundo)) -> Mundo {
        let mut mundo = inicial.clone();
        for &evento in &self.eventos {
            match evento {
                // O número gravado já é a vida perdida, e `ferir` não sorteia nem desconta nada.
                Evento::Dano { autor, alvo, dano } => {
                    mundo.ferir(autor, alvo, dano);
                }
                Evento::Cura { alvo, pontos } => {
                    mundo.curar(alvo, pontos);
                }
                // Quem levou um golpe fatal já está morto. Mas quem explode morre sem levar dano.
                Evento::Morte { autor, alvo } => {
                    mundo.matar(autor, alvo);
                }
                _ => {}
            }
            mostrar(evento, &mundo);
        }
        mundo
    }
}
