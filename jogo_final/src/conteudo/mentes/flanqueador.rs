//! Faz do passo do desafio 19.5 uma estratégia. O capítulo 19 ainda não conhece `EstrategiaIa`.

use cap12_mapa::{MapaMasmorra, Pos, Sorte};
use cap19_campo_visao::CampoVisao;
use cap19_campo_visao::solucoes::flanqueador::passo_do_flanqueador;
use cap34_strategy_command::{Acao, EstrategiaIa, Situacao};
use serde::{Deserialize, Serialize};

/// De mais longe que isto, ainda não há luz a evitar.
const DISTANCIA_DA_CAUTELA: i32 = 14;

/// Aproxima-se pelas casas que o herói não vê.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAFlanqueadora;

#[typetag::serde(name = "jogo.flanqueadora")]
impl EstrategiaIa for IAFlanqueadora {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        flanquear(situacao, sorte, passo_do_flanqueador)
    }

    fn estado(&self) -> String {
        "flanqueando".into()
    }
}

/// A jogada de quem se aproxima pelo escuro, dado o `passo` que o desafio 19.5 pede.
#[doc(hidden)]
pub fn flanquear(
    situacao: &Situacao,
    sorte: &mut Sorte,
    passo: fn(Pos, Pos, &CampoVisao, &MapaMasmorra) -> Option<Pos>,
) -> Box<dyn Acao> {
    if situacao.distancia() > DISTANCIA_DA_CAUTELA {
        return situacao.avancar(sorte);
    }
    let heroi = situacao.alvo.pos();
    let mut luz = CampoVisao::new();
    luz.calcular_shadowcast(heroi, situacao.mundo.alcance_da_vista(), situacao.mapa);
    match passo(situacao.eu.pos(), heroi, &luz, situacao.mapa) {
        Some(casa) => situacao.ir_para(casa, sorte),
        None => situacao.avancar(sorte),
    }
}
