//! As condições que alguém tem agora.

use cap34_strategy_command::Id;
use serde::{Deserialize, Serialize};

use super::andar::Objetos;
use super::{Estado, MAIOR_NUMERO};

/// Os turnos de uma condição que o tempo não gasta.
pub const SEM_PRAZO: i32 = MAIOR_NUMERO;
/// O nome da condição de quem dorme.
pub const SONO: &str = "dormindo";

/// Uma condição em alguém.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EmCurso {
    pub nome: String,
    /// Quantos turnos faltam. Cada vez de jogar de quem tem a condição gasta um.
    pub turnos: i32,
}

impl Estado {
    /// As condições de alguém, na ordem em que começaram.
    pub(crate) fn em_curso(&self, id: Id) -> &[EmCurso] {
        self.andar.objetos.em_curso.get(&id).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn tem_condicao(&self, id: Id, nome: &str) -> bool {
        self.em_curso(id).iter().any(|uma| uma.nome == nome)
    }

    pub(crate) fn dorme(&self, id: Id) -> bool {
        self.tem_condicao(id, SONO)
    }
}

impl Objetos {
    /// Dá a condição a alguém. Se ele já a tem, fica o prazo maior.
    pub fn por_condicao(&mut self, id: Id, nome: &str, turnos: i32) {
        let dele = self.em_curso.entry(id).or_default();
        match dele.iter_mut().find(|uma| uma.nome == nome) {
            Some(antiga) => antiga.turnos = antiga.turnos.max(turnos),
            None => dele.push(EmCurso { nome: nome.into(), turnos }),
        }
    }

    pub fn tirar_condicao(&mut self, id: Id, nome: &str) {
        let Some(dele) = self.em_curso.get_mut(&id) else { return };
        dele.retain(|uma| uma.nome != nome);
        if dele.is_empty() {
            self.em_curso.remove(&id);
        }
    }

    /// Gasta um turno da condição, e diz quantos restam.
    pub fn gastar_condicao(&mut self, id: Id, nome: &str) -> i32 {
        let Some(dele) = self.em_curso.get_mut(&id) else { return 0 };
        let Some(condicao) = dele.iter_mut().find(|uma| uma.nome == nome) else { return 0 };
        if condicao.turnos != SEM_PRAZO {
            condicao.turnos -= 1;
        }
        condicao.turnos
    }
}
