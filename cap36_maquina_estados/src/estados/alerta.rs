//! O estado de quem parou, desconfiado. Ele dá ao herói um turno para se esconder.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Situacao};
use serde::{Deserialize, Serialize};

use crate::{Atacando, EstadoIA, Memoria, Patrulhando, Perseguindo, Transicao};

const TURNOS_DE_ESPERA: u32 = 3;

/// `z`: fica parado. Se vê o herói, parte para cima; na quarta vez que não o vê, desiste.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Alerta {
    turnos_alerta: u32,
}

impl Alerta {
    /// Recém-alertado.
    pub fn new() -> Self {
        Self::default()
    }
}

#[typetag::serde(name = "36.alerta")]
impl EstadoIA for Alerta {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if situacao.ve_alvo() && situacao.ao_lado_do_alvo() {
            return Some(Transicao::para(Atacando, "o herói está ao lado"));
        }
        if situacao.ve_alvo() {
            return Some(Transicao::para(Perseguindo, "o herói segue à vista"));
        }
        self.turnos_alerta += 1;
        if self.turnos_alerta > TURNOS_DE_ESPERA {
            memoria.ultimo_avistamento = None;
            return Some(Transicao::para(Patrulhando, "não viu mais nada"));
        }
        None
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Box<dyn Acao> {
        situacao.aguardar()
    }

    fn nome(&self) -> &'static str {
        "Alerta"
    }

    fn simbolo(&self, letra: char) -> String {
        letra.to_lowercase().to_string()
    }
}
