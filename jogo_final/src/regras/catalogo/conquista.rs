//! Um marco que fica nos recordes.

use super::Reservado;
use crate::regras::estado::Estado;

/// Uma conquista. Termine com `..Conquista::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct Conquista {
    /// O nome, de até 20 letras.
    pub nome: &'static str,
    /// O que a identifica nas partidas salvas e nos recordes. Vazia, vale o nome.
    pub chave: &'static str,
    /// O que é preciso fazer: "chegar ao andar 3".
    pub exigencia: &'static str,
    /// É perguntado no fim de cada turno. Depois de um `true`, ela fica ganha.
    pub alcancada: fn(&Estado) -> bool,
    #[doc(hidden)]
    pub reservado: Reservado,
}

impl Conquista {
    /// A de vencer o jogo.
    pub const COMUM: Self = Self {
        nome: "Vitória",
        chave: "",
        exigencia: "vencer",
        alcancada: Estado::venceu,
        reservado: Reservado(()),
    };

    pub(crate) fn chave(&self) -> &'static str {
        if self.chave.is_empty() { self.nome } else { self.chave }
    }
}
