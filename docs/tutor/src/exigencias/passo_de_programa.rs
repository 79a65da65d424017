//! Um passo do jogo que o leitor escreve: como se sabe que ele começou, e o que ele exige.

use crate::conferencia::caso::ResultadoDoCaso;
use crate::conferencia::panico::lugar_do_todo;
use crate::{Conferencia, Executavel, Veredito};

/// Uma regra do enunciado, e a função que a confere.
pub struct Regra(pub &'static str, pub fn(&Executavel) -> Conferencia);

/// Um passo. Aqui não há `todo!()`: o passo fica por fazer até o programa dar sinal de tê-lo começado.
pub struct PassoDePrograma {
    /// Esse sinal, em palavras.
    pub sinal: &'static str,
    /// Se o programa dá esse sinal.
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
        let partes = self.partes();
        let jogo = match jogo {
            Some(jogo) if (self.comecou)(jogo) => jogo,
            _ => {
                let falta = format!("o passo começa quando {}", self.sinal);
                let total = if partes.len() > 1 { partes.len() } else { self.regras.len() };
                return Veredito::PorFazer { feitos: 0, total, falta };
            }
        };

        let mut comecadas = 1;
        while comecadas < partes.len() && (partes[comecadas].comecou)(jogo) {
            comecadas += 1;
        }
        let mut regras: Vec<&Regra> = Vec::new();
        for parte in &partes[..comecadas] {
            regras.extend(parte.regras);
        }
        let resultados = regras.into_iter().map(|regra| regra.conferir(jogo));
        let veredito = Veredito::dos_resultados(numero, resultados);

        if veredito == Veredito::Resolvido && comecadas < partes.len() {
            let falta = format!("a próxima parte começa quando {}", partes[comecadas].sinal);
            return Veredito::PorFazer { feitos: comecadas, total: partes.len(), falta };
        }
        veredito
    }

    /// Esta parte do passo, e todas as que a continuam.
    fn partes(&self) -> Vec<&Self> {
        let mut partes = vec![self];
        if let Some(seguinte) = self.continua {
            partes.extend(seguinte.partes());
        }
        partes
    }
}

impl Regra {
    /// O texto da regra, e o resultado do jogo nela.
    fn conferir(&self, jogo: &Executavel) -> (&'static str, ResultadoDoCaso) {
        let Regra(texto, conferir) = *self;
        let queixa = match conferir(jogo) {
            Ok(()) => return (texto, ResultadoDoCaso::Passou),
            Err(queixa) => queixa.to_string(),
        };
        let resultado = match lugar_do_todo(&queixa) {
            Some(lugar) => ResultadoDoCaso::PorFazer(lugar.into()),
            None if jogo.ja_travou() => ResultadoDoCaso::Travou(queixa),
            None => ResultadoDoCaso::Falhou(queixa),
        };
        (texto, resultado)
    }
}
