//! Desafio 36.3: cada golpe aproxima a segunda fase.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Golpe, Situacao};
use serde::{Deserialize, Serialize};

use crate::{BossFaseDois, EstadoIA, Memoria, Transicao};

/// Como o limiar da segunda fase se move, em por cento da vida.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Escalada {
    /// Onde começa.
    pub inicial: i32,
    /// Quanto anda a cada golpe.
    pub passo: i32,
    /// Onde para.
    pub limite: i32,
}

/// De 50% a 60%, em cinco golpes.
pub const PADRAO: Escalada = Escalada { inicial: 50, passo: 2, limite: 60 };

/// A primeira fase de um chefe impaciente.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BossEscalado {
    escalada: Escalada,
    limiar: i32,
}

impl BossEscalado {
    /// Antes do primeiro golpe.
    pub fn new(escalada: Escalada) -> Self {
        Self { escalada, limiar: escalada.inicial }
    }
}

#[typetag::serde(name = "36.3.boss_escalado")]
impl EstadoIA for BossEscalado {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if situacao.eu.hp_abaixo_de(self.limiar) {
            let motivo = format!("vida abaixo de {}%", self.limiar);
            return Some(Transicao::para(BossFaseDois, motivo));
        }
        None
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        situacao.avancar(sorte)
    }

    fn nome(&self) -> &'static str {
        "BossEscalado"
    }

    fn simbolo(&self, letra: char) -> String {
        letra.into()
    }

    fn ao_sofrer_dano(&mut self, _: Golpe) {
        let Escalada { inicial, passo, limite } = self.escalada;
        // O limite pode ficar abaixo do valor inicial, e o `clamp` pede primeiro o menor dos dois.
        let menor = inicial.min(limite);
        let maior = inicial.max(limite);
        self.limiar = (self.limiar + passo).clamp(menor, maior);
    }
}
