//! Desafio 36.1: um estado novo, e uma mente que cai nele.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Acao, EstrategiaIa, Golpe, Situacao};
use serde::{Deserialize, Serialize};

use crate::{Alerta, EstadoIA, MaquinaEstados, Memoria, Transicao};

const PASSOS: u32 = 5;

/// Cambaleia por cinco turnos.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Confuso {
    passos: u32,
}

impl Confuso {
    /// Antes do primeiro passo.
    pub fn new() -> Self {
        Self::default()
    }
}

#[typetag::serde(name = "36.1.confuso")]
impl EstadoIA for Confuso {
    fn atualizar(&mut self, _: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Option<Transicao> {
        if self.passos >= PASSOS {
            return Some(Transicao::para(Alerta::new(), "a tontura passou"));
        }
        None
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Box<dyn Acao> {
        self.passos += 1;
        situacao.vagar()
    }

    fn nome(&self) -> &'static str {
        "Confuso"
    }
}

/// Uma patrulha que se desorienta com um golpe crítico.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAMedrosa {
    maquina: MaquinaEstados,
}

impl IAMedrosa {
    /// Começa patrulhando estes pontos.
    pub fn new(rota: Vec<Pos>) -> Self {
        Self { maquina: MaquinaEstados::patrulha(rota) }
    }
}

#[typetag::serde(name = "36.1.medrosa")]
impl EstrategiaIa for IAMedrosa {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        self.maquina.decidir(situacao, sorte)
    }

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        if golpe.dano * 2 > golpe.hp_max {
            self.maquina.mudar(Transicao::para(Confuso::new(), "golpe crítico"));
        }
    }

    fn estado(&self) -> String {
        self.maquina.estado()
    }

    fn motivo(&self) -> Option<String> {
        self.maquina.motivo()
    }

    fn simbolo(&self, letra: char) -> String {
        self.maquina.simbolo(letra)
    }
}
