//! As fases de um chefe também são estados.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Situacao};
use serde::{Deserialize, Serialize};

use crate::{AcaoAtacarEspecial, EstadoIA, Memoria, Transicao};

const LIMITE_DA_FASE_DOIS: i32 = 50;

/// `K`: aproxima-se e ataca, até a vida cair abaixo de 50%.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct BossFaseUm;

#[typetag::serde(name = "36.boss_fase_um")]
impl EstadoIA for BossFaseUm {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if situacao.eu.hp_abaixo_de(LIMITE_DA_FASE_DOIS) {
            let motivo = format!("vida abaixo de {LIMITE_DA_FASE_DOIS}%");
            return Some(Transicao::para(BossFaseDois, motivo));
        }
        None
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        situacao.avancar(sorte)
    }

    fn nome(&self) -> &'static str {
        "BossFaseUm"
    }

    fn simbolo(&self, letra: char) -> String {
        letra.into()
    }
}

/// `K!!`: aproxima-se e ataca com o dobro do dano, até o fim.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct BossFaseDois;

#[typetag::serde(name = "36.boss_fase_dois")]
impl EstadoIA for BossFaseDois {
    fn atualizar(&mut self, _: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Option<Transicao> {
        None
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        AcaoAtacarEspecial::ou_aproximar(situacao, 200, sorte)
    }

    fn nome(&self) -> &'static str {
        "BossFaseDois"
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{letra}!!")
    }
}
