//! O filme dos oito raios do livro: um passo para cada um.

use cap12_mapa::Pos;
use cap12_mapa::demo::visor::{Filme, Problema, Quadro};
use cap12_mapa::texto::contar;

use super::luz::{RAIO, iluminar};
use crate::Algoritmo;

struct Estrela {
    problema: Problema,
    /// As casas que cada raio acendeu.
    raios: Vec<Vec<Pos>>,
}

pub(super) fn filmar(problema: &Problema) -> Box<dyn Filme> {
    let mut raios: Vec<Vec<Pos>> = Vec::new();
    Algoritmo::Raios.iluminar(problema.origem, RAIO, &problema.mapa, |pos| {
        // Todo raio começa numa das oito casas em volta da origem.
        let Pos { x, y } = pos - problema.origem;
        if x.abs().max(y.abs()) == 1 {
            raios.push(Vec::new());
        }
        raios.last_mut().into_iter().for_each(|raio| raio.push(pos));
    });
    Box::new(Estrela { problema: problema.clone(), raios })
}

impl Filme for Estrela {
    /// Depois do último raio, há um passo para o resultado.
    fn passos(&self) -> usize {
        self.raios.len() + 1
    }

    fn quadro(&self, passo: usize) -> Quadro<'_> {
        let da_vez = passo.checked_sub(1).and_then(|indice| self.raios.get(indice));
        let acesas = self.raios[..passo.min(self.raios.len())].concat();
        let mut quadro = iluminar(&self.problema, &acesas, da_vez.map_or(&[], Vec::as_slice));
        quadro.frase = match da_vez {
            Some(raio) => {
                let bateu = raio.last().is_some_and(|&pos| self.problema.mapa.eh_opaco(pos));
                let fim = if bateu { "bater numa parede" } else { "o fim da luz ou do mapa" };
                format!(
                    "Este raio acende {}, até {fim}.",
                    contar(raio.len() as i64, "casa", "casas")
                )
            }
            None if passo == 0 => {
                "O livro lança oito raios a partir do @, um para cada lado.".into()
            }
            None => "Os raios acabaram, e tudo o que há entre eles ficou no escuro.".into(),
        };
        quadro
    }
}
