//! O diário: uma frase por evento.

use serde::{Deserialize, Serialize};

use super::Observador;
use super::evento::Evento;
use super::frases::narrar;
use crate::regras::estado::{Diario, Linha};

const LINHAS_GUARDADAS: usize = 100;

/// O que um turno faz ao diário: as frases que entram, e as que caem para dar lugar a elas.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LinhasDoTurno {
    turno: u64,
    novas: Vec<Linha>,
    caidas: Vec<Linha>,
}

impl LinhasDoTurno {
    pub fn new(turno: u64) -> Self {
        Self { turno, ..Self::default() }
    }

    pub fn aplicar(&mut self, Diario(linhas): &mut Diario) {
        linhas.extend(self.novas.iter().cloned());
        let excesso = linhas.len().saturating_sub(LINHAS_GUARDADAS);
        self.caidas = linhas.drain(..excesso).collect();
    }

    pub fn retirar(&mut self, Diario(linhas): &mut Diario) {
        while let Some(linha) = self.caidas.pop() {
            linhas.push_front(linha);
        }
        linhas.truncate(linhas.len().saturating_sub(self.novas.len()));
    }
}

impl Observador for LinhasDoTurno {
    fn observar(&mut self, evento: &Evento) {
        let (tom, texto) = narrar(evento);
        if texto.is_empty() {
            return;
        }
        // Um incêndio pode ter mais a dizer do que cabe no diário inteiro.
        if self.novas.len() == LINHAS_GUARDADAS {
            self.novas.remove(0);
        }
        self.novas.push(Linha { turno: self.turno, texto, tom });
    }
}
