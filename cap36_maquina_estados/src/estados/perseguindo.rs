//! O estado de quem vai atrás do herói.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Situacao};
use serde::{Deserialize, Serialize};

use crate::{Alerta, Atacando, EstadoIA, Fugindo, Memoria, Transicao};

const LIMITE_DA_FUGA: i32 = 30;

/// `z!`: vai até onde viu o herói pela última vez. Só lá, se não o encontra, fica [`Alerta`].
///
/// Sem essa memória, bastaria o próprio caminho dobrar uma esquina para a criatura desistir.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Perseguindo;

#[typetag::serde(name = "36.perseguindo")]
impl EstadoIA for Perseguindo {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        // Perder o herói de vista não basta para desistir. É preciso também que não haja mais
        // passos a dar até onde ele foi visto: é isso que `ha_rastro` responde.
        if !situacao.ve_alvo() && !ha_rastro(situacao, memoria) {
            memoria.ultimo_avistamento = None;
            Some(Transicao::para(Alerta::new(), "perdeu o rastro"))
        } else if situacao.ao_lado_do_alvo() {
            Some(Transicao::para(Atacando, "alcançou o herói"))
        } else if situacao.eu.hp_abaixo_de(LIMITE_DA_FUGA) {
            Some(Transicao::para(Fugindo::new(), format!("vida abaixo de {LIMITE_DA_FUGA}%")))
        } else {
            None
        }
    }

    fn agir(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao> {
        match memoria.ultimo_avistamento {
            Some(pista) => situacao.ir_para(pista, sorte),
            None => situacao.aguardar(),
        }
    }

    fn nome(&self) -> &'static str {
        "Perseguindo"
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{}!", letra.to_lowercase())
    }
}

/// Se ainda há passos a dar até onde o herói foi visto.
fn ha_rastro(situacao: &Situacao, memoria: &Memoria) -> bool {
    let Some(pista) = memoria.ultimo_avistamento else { return false };
    situacao.mundo.caminho(situacao.eu.pos(), pista).is_some_and(|passos| !passos.is_empty())
}
