//! O herói é uma ficha; um inimigo é uma ficha e uma mente.

use serde::{Deserialize, Serialize};

use crate::{EstrategiaIa, Ficha};

/// O herói. Quem decide por ele é o teclado.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Jogador {
    /// Os números dele.
    pub ficha: Ficha,
}

impl Jogador {
    /// O herói com esta ficha.
    pub fn new(ficha: Ficha) -> Self {
        Self { ficha }
    }
}

/// Uma criatura. Lobo e dragão são o mesmo tipo: o que muda é a estratégia.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Inimigo {
    /// Os números dela.
    pub ficha: Ficha,
    /// A mente dela.
    pub estrategia: Box<dyn EstrategiaIa>,
}

impl Inimigo {
    /// Uma criatura com esta ficha e esta mente.
    pub fn new(ficha: Ficha, estrategia: impl EstrategiaIa) -> Self {
        Self::com_mente(ficha, Box::new(estrategia))
    }

    /// Como [`Inimigo::new`], para uma mente que já veio em caixa.
    pub fn com_mente(ficha: Ficha, estrategia: Box<dyn EstrategiaIa>) -> Self {
        Self { ficha, estrategia }
    }

    /// A letra da criatura, com o que a mente dela quiser acrescentar: `Z!!`.
    pub fn simbolo(&self) -> String {
        self.estrategia.simbolo(self.ficha.letra)
    }
}

/// Objetos de trait não se comparam com `==`. Duas mentes são iguais se o `Debug` delas, que mostra
/// o tipo e todos os campos, é igual.
impl PartialEq for Inimigo {
    fn eq(&self, outro: &Self) -> bool {
        self.ficha == outro.ficha
            && format!("{:?}", self.estrategia) == format!("{:?}", outro.estrategia)
    }
}
