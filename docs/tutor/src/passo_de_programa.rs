//! Um passo do jogo que o leitor escreve: como se sabe que ele começou, e o que ele exige.

use std::iter;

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
    /// Num passo longo, a parte seguinte. Ela tem o seu sinal e as suas regras, e pode continuar
    /// em outra.
    pub continua: Option<&'static PassoDePrograma>,
}

impl PassoDePrograma {
    /// Confere as partes já começadas. Se elas passam e ainda há outras, o passo está por fazer.
    pub(crate) fn julgar(&self, numero: &str, jogo: Option<&Executavel>) -> Veredito {
        let partes = Vec::from_iter(iter::successors(Some(self), |parte| parte.continua));
        let Some(jogo) = jogo.filter(|jogo| (self.comecou)(jogo)) else {
            let falta = format!("o passo começa quando {}", self.sinal);
            let total = if partes.len() > 1 { partes.len() } else { self.regras.len() };
            return Veredito::PorFazer { feitos: 0, total, falta };
        };
        let comecadas = 1 + partes[1..].iter().take_while(|parte| (parte.comecou)(jogo)).count();
        let regras = Vec::from_iter(partes[..comecadas].iter().flat_map(|parte| parte.regras));
        let resultados = regras.iter().map(|regra| (regra.0, regra.conferir(jogo)));
        match (Veredito::de(numero, resultados), partes.get(comecadas)) {
            (Veredito::Resolvido, Some(proxima)) => {
                let falta = format!("a próxima parte começa quando {}", proxima.sinal);
                Veredito::PorFazer { feitos: comecadas, total: partes.len(), falta }
            }
            (veredito, _) => veredito,
        }
    }
}

impl Regra {
    fn conferir(&self, jogo: &Executavel) -> Resultado {
        let Err(queixa) = (self.1)(jogo) else { return Resultado::Passou };
        let queixa = queixa.to_string();
        match lugar_do_todo(&queixa) {
            Some(lugar) => Resultado::PorFazer(lugar.into()),
            None if jogo.ja_travou() => Resultado::Travou(queixa),
            None => Resultado::Falhou(queixa),
        }
    }
}
