//! A única fonte de acaso do projeto.

use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

/// Uma semente diferente a cada vez, e curta o bastante para anotar. Ao contrário do relógio, ela
/// funciona também numa página.
pub fn semente_nova() -> u64 {
    let sorteado = match crate::pagina::navegador() {
        Some(navegador) => navegador.sortear(),
        None => RandomState::new().hash_one(()),
    };
    sorteado % 1_000_000
}

/// Um gerador de números aleatórios que se copia, se compara e se salva.
///
/// É o `Xoshiro256PlusPlus` do `rand`, que promete a mesma sequência em qualquer sistema (`StdRng`
/// e `SmallRng` não prometem). O embrulho deixa a versão do `rand` fora da nossa API.
///
/// ```
/// use cap12_mapa::Sorte;
///
/// let mut sorte = Sorte::new(7);
/// let mut copia = sorte.clone();
/// assert_eq!(sorte.entre(1, 20), copia.entre(1, 20));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[doc(alias = "Random")]
pub struct Sorte(#[serde(deserialize_with = "gerador_que_anda")] Xoshiro256PlusPlus);

/// Um arquivo editado pode trazer um gerador todo em zero, que nunca sairia do lugar.
fn gerador_que_anda<'a, D: Deserializer<'a>>(leitor: D) -> Result<Xoshiro256PlusPlus, D::Error> {
    let gerador = Xoshiro256PlusPlus::deserialize(leitor)?;
    let mut seguinte = gerador.clone();
    let _: u64 = seguinte.random();
    if seguinte == gerador { Err(D::Error::custom("o gerador está zerado")) } else { Ok(gerador) }
}

impl Sorte {
    /// A mesma semente dá sempre a mesma sequência.
    pub fn new(semente: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(semente))
    }

    /// Um inteiro de `minimo` a `maximo`, os dois incluídos. Se a faixa é vazia, `minimo`.
    pub fn entre(&mut self, minimo: i32, maximo: i32) -> i32 {
        self.0.random_range(minimo..=maximo.max(minimo))
    }

    /// Verdadeiro em `porcento` de cada 100 vezes: nunca com 0, sempre com 100.
    pub fn chance(&mut self, porcento: i32) -> bool {
        self.entre(1, 100) <= porcento
    }

    /// Um número de 0 (incluído) a 1 (excluído).
    pub fn fracao(&mut self) -> f64 {
        self.0.random()
    }

    /// Um dos itens, todos com a mesma chance; `None` se não há nenhum.
    pub fn escolher<'a, T>(&mut self, itens: &'a [T]) -> Option<&'a T> {
        itens.choose(&mut self.0)
    }

    /// Põe os itens em ordem aleatória.
    pub fn embaralhar<T>(&mut self, itens: &mut [T]) {
        itens.shuffle(&mut self.0);
    }
}
