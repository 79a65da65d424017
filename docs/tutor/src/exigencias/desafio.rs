//! O que se confere: um exercício do livro, ou um passo de uma construção.

use crate::Cena;

/// Uma regra do enunciado, e o código que entra em pânico se ela for quebrada.
#[derive(Clone, Copy)]
pub struct Caso(pub &'static str, pub fn());

/// Os casos e a cena de um exercício ou de um passo.
#[derive(Clone, Copy)]
pub struct Desafio {
    /// O número do exercício, como `34.1`, ou a construção e o passo, como `sombras 4`.
    pub numero: &'static str,
    /// Os casos. Todos têm de passar pelo código do leitor.
    pub casos: &'static [Caso],
    /// Monta a cena, a partir de uma semente.
    pub cena: fn(u64) -> Cena,
}

impl Desafio {
    /// Se isto é um passo, o nome da construção a que ele pertence.
    pub(crate) fn construcao(&self) -> Option<&'static str> {
        let (nome, _passo) = self.numero.split_once(' ')?;
        Some(nome)
    }
}
