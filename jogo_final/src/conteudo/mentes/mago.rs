//! O mago do desafio 34.6 só sabe lançar magias. No jogo, quando elas não servem, ele usa o cajado.

use cap12_mapa::Sorte;
use cap19_campo_visao::linha_bresenham;
use cap34_strategy_command::solucoes::magia::Magia;
use cap34_strategy_command::{Acao, EstrategiaIa, Situacao};
use serde::{Deserialize, Serialize};

use crate::regras::{Berco, Mente};

const CUSTO: i32 = 10;
/// Mais perto que isto, a mente do desafio só recua.
const DISTANCIA_DA_MAGIA: i32 = 3;

/// A magia que o jogo dá ao mago do desafio 34.6. O dano dela é o ataque com que ele nasce.
#[doc(hidden)]
pub fn magia_do_mago(berco: &Berco) -> Magia {
    Magia { custo: CUSTO, dano: berco.ficha.arma, alcance: 6 }
}

/// Um mago que pensa com esta `mente`. Se ele vê o alvo, mas está sem mana, luz ou linha de tiro, avança.
#[doc(hidden)]
pub fn com_cajado(mente: impl EstrategiaIa) -> Mente {
    Box::new(ComCajado { mente: Box::new(mente) })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct ComCajado {
    mente: Mente,
}

#[typetag::serde(name = "jogo.com_cajado")]
impl EstrategiaIa for ComCajado {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        let linha = linha_bresenham(situacao.eu.pos(), situacao.alvo.pos());
        let pode_lancar = situacao.eu.mana >= CUSTO
            && situacao.mundo.alcance_da_vista() >= DISTANCIA_DA_MAGIA
            && linha.into_iter().all(|pos| situacao.mapa.eh_passavel(pos));
        if pode_lancar || !situacao.ve_alvo() {
            self.mente.decidir(situacao, sorte)
        } else {
            situacao.avancar(sorte)
        }
    }

    fn estado(&self) -> String {
        self.mente.estado()
    }
}
