//! Desafio 36.8: o vigia que se desorienta.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Situacao};
use serde::{Deserialize, Serialize};

use super::panico::{Confuso, TURNOS_PADRAO};
use crate::{EstadoIA, Memoria, Transicao};

const TURNOS_ATE_A_CONFUSAO: u32 = 4;

/// Ataca o que vê; sem ver nada, acaba confuso.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct VigiaEspecial {
    turnos_bloqueados: u32,
}

impl VigiaEspecial {
    /// Com a conta em zero.
    pub fn new() -> Self {
        Self::default()
    }
}

#[typetag::serde(name = "36.8.vigia")]
impl EstadoIA for VigiaEspecial {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if situacao.ve_alvo() {
            self.turnos_bloqueados = 0;
        } else {
            self.turnos_bloqueados += 1;
        }
        if self.turnos_bloqueados >= TURNOS_ATE_A_CONFUSAO {
            return Some(Transicao::para(Confuso::new(TURNOS_PADRAO, 0), "cansou de procurar"));
        }
        None
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.ve_alvo() { situacao.avancar(sorte) } else { situacao.aguardar() }
    }

    fn nome(&self) -> &'static str {
        "VigiaEspecial"
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{letra}!")
    }
}
