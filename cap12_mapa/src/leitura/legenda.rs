//! A legenda, que traduz os glifos de um mapa alheio para os nossos.

use std::collections::BTreeMap;
use std::str::FromStr;

use crate::{ErroDeValor, Tile};

/// Trocas de glifo, escritas como em `--legenda 'x=#,g=.'`.
///
/// ```
/// use cap12_mapa::leitura::{Legenda, analisar_planta};
///
/// let legenda: Legenda = "x=#, =.".parse()?;
/// assert_eq!(analisar_planta("x@ x", &legenda)?.to_string(), "#@.#\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legenda {
    trocas: BTreeMap<char, char>,
    marcas: Vec<char>,
}

impl Legenda {
    pub(super) fn traduzir(&self, glifo: char) -> Option<char> {
        match self.trocas.get(&glifo) {
            Some(&trocado) => Some(trocado),
            None if self.eh_marca(glifo) => Some(glifo),
            None => None,
        }
    }

    /// A mesma legenda, aceitando também estes glifos como [marcas](crate::Planta::marcas).
    #[doc(hidden)]
    pub fn com_marcas(self, marcas: Vec<char>) -> Self {
        Self { marcas, ..self }
    }

    pub(super) fn eh_marca(&self, glifo: char) -> bool {
        self.marcas.contains(&glifo)
    }

    fn acrescentar(&mut self, de: char, para: char) -> Result<(), ErroDeValor> {
        if Tile::do_glifo(para).is_none() && para != '@' && !para.is_ascii_uppercase() {
            let queixa =
                format!("depois de \"{de}=\" deve vir um de # . + > < = @ ou uma maiúscula");
            return Err(ErroDeValor::new(queixa));
        }
        if self.trocas.insert(de, para).is_some_and(|anterior| anterior != para) {
            let queixa = format!("{de:?} aparece duas vezes, com sentidos diferentes");
            return Err(ErroDeValor::new(queixa));
        }
        Ok(())
    }
}

impl FromStr for Legenda {
    type Err = ErroDeValor;

    /// Lê por posição, e não separando nas vírgulas, porque `,`, `=` e o espaço também são glifos.
    fn from_str(texto: &str) -> Result<Self, ErroDeValor> {
        let glifos: Vec<char> = texto.chars().collect();
        let mut resto = glifos.as_slice();
        let mut legenda = Self::default();
        loop {
            resto = match *resto {
                [] => return Ok(legenda),
                [de, '=', para] | [de, '=', para, ',', ..] => {
                    legenda.acrescentar(de, para)?;
                    resto.get(4..).unwrap_or_default()
                }
                [' ', ..] => &resto[1..],
                _ => {
                    let conserto = "escreva pares separados por vírgula, como em 'x=#,g=.'";
                    return Err(ErroDeValor::new(conserto));
                }
            };
        }
    }
}
