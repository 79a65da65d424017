//! A legenda, que dá um id a cada letra de uma grade.

use std::fmt;
use std::str::FromStr;

use cap12_mapa::ErroDeValor;

use crate::IdTile;

/// Daqui em diante, o Unicode deixa os caracteres para uso particular.
const PRIMEIRO_DISFARCE: u32 = 0xF_0000;

/// Pares de glifo e id, escritos como em `--legenda 'P=0,#=1'`.
#[derive(Clone, Debug, Default)]
pub(super) struct Legenda(pub Vec<(char, IdTile)>);

impl Legenda {
    /// O id de um glifo, disfarçado ou não.
    pub fn id(&self, glifo: char) -> Option<IdTile> {
        let glifo = self.revelar(glifo);
        self.0.iter().find(|par| par.0 == glifo).map(|par| par.1)
    }

    /// Troca um glifo da legenda por um caractere que não é nada para o resto da leitura. Assim um
    /// `#` deixa de abrir comentário, e um espaço, de separar células.
    pub fn disfarcar(&self, glifo: char) -> char {
        let indice = self.0.iter().position(|par| par.0 == glifo && !glifo.is_ascii_digit());
        indice.and_then(|indice| char::from_u32(PRIMEIRO_DISFARCE + indice as u32)).unwrap_or(glifo)
    }

    pub fn revelar(&self, glifo: char) -> char {
        let indice = u32::from(glifo).checked_sub(PRIMEIRO_DISFARCE);
        indice.and_then(|indice| self.0.get(indice as usize)).map_or(glifo, |par| par.0)
    }
}

impl FromStr for Legenda {
    type Err = ErroDeValor;

    /// Lê por posição, porque `,`, `=` e o espaço também são glifos.
    fn from_str(mut texto: &str) -> Result<Self, ErroDeValor> {
        let malfeita = || ErroDeValor::new("escreva pares de glifo e número, como em 'P=0,#=1'");
        let mut legenda = Self::default();
        while let Some(glifo) = texto.chars().next() {
            texto = &texto[glifo.len_utf8()..];
            if glifo == ' ' && (!texto.starts_with('=') || texto.starts_with("==")) {
                continue;
            }
            let resto = texto.strip_prefix('=').ok_or_else(malfeita)?;
            let (id, seguintes) = resto.split_once(',').unwrap_or((resto, ""));
            let id = id.trim().parse().map_err(|_| malfeita())?;
            if legenda.id(glifo).is_some_and(|anterior| anterior != id) {
                let queixa = format!("{glifo:?} aparece duas vezes, com números diferentes");
                return Err(ErroDeValor::new(queixa));
            }
            legenda.0.push((glifo, id));
            texto = seguintes;
        }
        Ok(legenda)
    }
}

impl fmt::Display for Legenda {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pares: Vec<String> = self.0.iter().map(|(glifo, id)| format!("{glifo}={id}")).collect();
        f.write_str(&pares.join(","))
    }
}
