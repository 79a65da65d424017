//! O estado de quem alcançou o herói e luta com ele.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Situacao};
use serde::{Deserialize, Serialize};

use crate::{EstadoIA, Fugindo, Memoria, Perseguindo, Transicao};

const LIMITE_DA_FUGA: i32 = 25;

/// `Z!!`: golpeia enquanto o herói estiver ao lado e a vida aguentar.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Atacando;

#[typetag::serde(name = "36.atacando")]
impl EstadoIA for Atacando {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if !situacao.ao_lado_do_alvo() {
            Some(Transicao::para(Perseguindo, "o herói se afastou"))
        } else if situacao.eu.hp_abaixo_de(LIMITE_DA_FUGA) {
            Some(Transicao::para(Fugindo::new(), format!("vida abaixo de {LIMITE_DA_FUGA}%")))
        } else {
            None
        }
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Box<dyn Acao> {
        situacao.atacar()
    }

    fn nome(&self) -> &'static str {
        "Atacando"
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{}!!", letra.to_uppercase())
    }
}
