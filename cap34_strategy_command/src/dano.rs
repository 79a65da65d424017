//! Quanto dói um golpe.

use cap12_mapa::{Pos, Sorte};
use serde::{Deserialize, Serialize};

use crate::{Ficha, Id};

/// O ataque menos a defesa, e nunca menos que 1.
#[doc(alias = "calcularDano")]
pub fn calcular_dano(arma: i32, defesa: i32) -> i32 {
    arma.saturating_sub(defesa).max(1)
}

/// O [`calcular_dano`] de um ataque, sorteado dentro da [variação](Ficha::variacao) do atacante.
pub fn rolar_dano(atacante: &Ficha, alvo: &Ficha, sorte: &mut Sorte) -> i32 {
    let base = calcular_dano(atacante.arma, alvo.defesa);
    let margem = base.saturating_mul(atacante.variacao.clamp(0, 100)) / 100;
    sorte.entre((base - margem).max(1), base.saturating_add(margem))
}

/// O que uma mente fica sabendo quando o seu corpo é ferido.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Golpe {
    /// Quem bateu.
    pub autor: Id,
    /// A vida perdida, sempre maior que zero.
    pub dano: i32,
    /// A vida cheia de quem apanhou, para medir a gravidade.
    pub hp_max: i32,
}

/// Um golpe anunciado com um turno de antecedência, para que dê tempo de sair da frente.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ameaca {
    /// Como o golpe se chama, com o artigo: "o sopro".
    pub nome: String,
    /// Onde ele vai cair.
    pub casas: Vec<Pos>,
    /// Quanta vida tira de quem estiver lá.
    pub dano: i32,
}

impl Ameaca {
    /// Um golpe de `dano` nestas casas.
    pub fn new(nome: &str, casas: Vec<Pos>, dano: i32) -> Self {
        Self { nome: nome.into(), casas, dano }
    }
}
