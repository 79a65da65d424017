//! Desafio 36.10: a máquina de estados do lobo.
//!
//! Como as regras de transição são as mesmas em todos os estados, eles cabem num `enum` só.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Acao, Situacao};
use serde::{Deserialize, Serialize};

use crate::{EstadoIA, MaquinaEstados, Memoria, Transicao};

const LIMITE_DA_FUGA: i32 = 25;
const DISTANCIA_DO_BOTE: i32 = 3;
const DISTANCIA_DO_ALERTA: i32 = 5;

/// A mente de um lobo que patrulha estes pontos.
pub fn maquina_do_lobo(rota: Vec<Pos>) -> MaquinaEstados {
    MaquinaEstados::new(Lobo::Patrulhando).com_rota(rota)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Lobo {
    Patrulhando,
    Alerta,
    Perseguindo,
    Atacando,
    Fugindo,
}

impl Lobo {
    /// O estado em que o lobo deve ficar neste turno, e o motivo.
    fn proximo(self, situacao: &Situacao, memoria: &Memoria) -> (Self, &'static str) {
        let ve = situacao.ve_alvo();
        let distancia = situacao.distancia();
        let cacava = matches!(self, Self::Perseguindo | Self::Atacando);
        let ha_rastro = memoria.ultimo_avistamento.is_some_and(|pista| pista != situacao.eu.pos());
        if situacao.eu.hp_abaixo_de(LIMITE_DA_FUGA) {
            (Self::Fugindo, "muito ferido")
        } else if situacao.ao_lado_do_alvo() {
            (Self::Atacando, "o herói está ao lado")
        } else if ve && distancia <= DISTANCIA_DO_BOTE {
            (Self::Perseguindo, "o herói está perto")
        } else if !ve && cacava && ha_rastro {
            (Self::Perseguindo, "segue o rastro")
        } else if ve && distancia <= DISTANCIA_DO_ALERTA {
            (Self::Alerta, "farejou o herói")
        } else {
            (Self::Patrulhando, "não há ninguém por perto")
        }
    }
}

#[typetag::serde(name = "36.10.lobo")]
impl EstadoIA for Lobo {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        let (proximo, motivo) = self.proximo(situacao, memoria);
        if proximo == *self { None } else { Some(Transicao::para(proximo, motivo)) }
    }

    fn agir(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao> {
        match self {
            Self::Patrulhando => memoria.rota.seguir(situacao, sorte),
            Self::Alerta => situacao.aguardar(),
            Self::Perseguindo => {
                let destino = memoria.ultimo_avistamento.unwrap_or(situacao.alvo.pos());
                situacao.ir_para(destino, sorte)
            }
            Self::Atacando => situacao.atacar(),
            Self::Fugindo => situacao.recuar(),
        }
    }

    fn nome(&self) -> &'static str {
        match self {
            Self::Patrulhando => "Patrulhando",
            Self::Alerta => "Alerta",
            Self::Perseguindo => "Perseguindo",
            Self::Atacando => "Atacando",
            Self::Fugindo => "Fugindo",
        }
    }

    fn simbolo(&self, letra: char) -> String {
        let sufixo = match self {
            Self::Patrulhando => "",
            Self::Alerta => "?",
            Self::Perseguindo => "!",
            Self::Atacando => "!!",
            Self::Fugindo => "..",
        };
        format!("{letra}{sufixo}")
    }
}
