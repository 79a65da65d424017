//! O estado de quem faz a ronda e ainda não viu o herói.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Situacao};
use serde::{Deserialize, Serialize};

use crate::{Alerta, EstadoIA, Memoria, Transicao};

/// `Z`: segue a rota da [`Memoria`] até ver o herói.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Patrulhando;

#[typetag::serde(name = "36.patrulhando")]
impl EstadoIA for Patrulhando {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if situacao.ve_alvo() {
            return Some(Transicao::para(Alerta::new(), "viu o herói"));
        }
        None
    }

    fn agir(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao> {
        memoria.rota.seguir(situacao, sorte)
    }

    fn nome(&self) -> &'static str {
        "Patrulhando"
    }

    fn simbolo(&self, letra: char) -> String {
        letra.to_uppercase().to_string()
    }
}
