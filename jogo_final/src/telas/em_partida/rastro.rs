//! Um atalho escolhe cada passo olhando só para o turno de agora, e por isso pode andar em círculos:
//!
//! ```text
//! @#G    O herói contorna a coluna, o goblin também,
//! ...    e os dois voltam para onde estavam.
//! ```
//!
//! O rastro é a memória que falta ao atalho: sem um ganho no meio, ele não dá duas vezes o mesmo passo.

use cap12_mapa::{Direcao, Pos};

use super::TelaDaPartida;
use crate::regras::{Destino, Ordem};

/// Atrás de que o atalho vai.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meta {
    Criatura,
    Lugar(Destino),
}

/// Os passos que um mesmo atalho deu desde o último ganho. Qualquer outra jogada o apaga.
pub struct Rastro {
    meta: Meta,
    passos: Vec<(Pos, Direcao)>,
}

impl TelaDaPartida {
    /// Joga a ordem que um atalho escolheu, se ela não repete um passo. Diz se jogou.
    pub(super) fn ordenar_sem_dar_voltas(&mut self, meta: Meta, ordem: Ordem) -> bool {
        let sabe = self.partida.conhecimento();
        let direcao = match ordem {
            Ordem::Andar(direcao) if !sabe.passo_ataca(direcao) => direcao,
            _ => return self.ordenar(ordem),
        };
        let origem = sabe.ficha.pos();
        let mut rastro = match self.rastro.take() {
            Some(rastro) if rastro.meta == meta => rastro,
            _ => Rastro { meta, passos: Vec::new() },
        };
        if rastro.passos.contains(&(origem, direcao)) {
            self.avisar("Assim você só dá voltas: espere (.), ou ande por sua conta.");
            self.rastro = Some(rastro);
            return false;
        }
        if !self.ordenar(ordem) {
            return false;
        }
        // Quem está preso não sai do lugar, e precisa insistir no passo até se soltar.
        if self.partida.conhecimento().ficha.pos() != origem {
            rastro.passos.push((origem, direcao));
        }
        if !self.partida.houve_ganho() {
            self.rastro = Some(rastro);
        }
        true
    }
}
