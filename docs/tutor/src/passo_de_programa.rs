//! Um passo do jogo que o leitor escreve: como se sabe que ele começou, e o que ele exige.

use crate::caso::Resultado;
use crate::panico::lugar_do_todo;
use crate::{Conferencia, Executavel, Veredito};

/// Uma regra do enunciado, e a função que a confere.
pub struct Regra(pub &'static str, pub fn(&Executavel) -> Conferencia);

/// Um passo. Aqui não há `todo!()`: ele fica por fazer até o programa dar sinal de tê-lo começado.
pub struct PassoDePrograma {
    /// Esse sinal, em palavras.
    pub sinal: &'static str,
    /// Se o programa o dá.
    pub comecou: fn(&Executavel) -> bool,
    /// O que se exige daí em diante.
    pub regras: &'static [Regra],
}

impl PassoDePrograma {
    pub(crate) fn julgar(&self, numero: &str, jogo: Option<&Executavel>) -> Veredito {
        let Some(jogo) = jogo.filter(|jogo| (self.comecou)(jogo)) else {
            let falta = format!("o passo começa quando {}", self.sinal);
            return Veredito::PorFazer { feitos: 0, total: self.regras.len(), falta };
        };
        let resultados = self.regras.iter().map(|Regra(regra, conferir)| {
            let resultado = match conferir(jogo).map_err(|queixa| queixa.to_string()) {
                Ok(()) => Resultado::Passou,
                Err(queixa) => match lugar_do_todo(&queixa) {
                    Some(lugar) => Resultado::PorFazer(lugar.into()),
                    None if jogo.ja_travou() => Resultado::Travou(queixa),
                    None => Resultado::Falhou(queixa),
                },
            };
            (*regra, resultado)
        });
        Veredito::de(numero, resultados)
    }
}
