//! Desafio 36.7: uma confusão de que se sai de três jeitos, e o pânico.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Acao, EstrategiaIa, Golpe, Situacao};
use serde::{Deserialize, Serialize};

use crate::{Alerta, Atacando, EstadoIA, MaquinaEstados, Memoria, Transicao};

/// Quanto dura a confusão do livro.
pub const TURNOS_PADRAO: u32 = 5;

/// A chance de se recuperar da confusão do livro.
pub const CHANCE_PADRAO: i32 = 10;

const TURNOS_DE_PANICO: u32 = 3;

/// Cambaleia até se recuperar ou apanhar.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Confuso {
    turnos: u32,
    chance: i32,
    passos: u32,
    atacado: bool,
}

impl Confuso {
    /// Uma confusão de até `turnos` turnos, com `chance` por cento de passar a cada um.
    pub fn new(turnos: u32, chance: i32) -> Self {
        Self { turnos, chance, passos: 0, atacado: false }
    }
}

#[typetag::serde(name = "36.7.confuso")]
impl EstadoIA for Confuso {
    fn atualizar(&mut self, _: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Option<Transicao> {
        if self.atacado {
            return Some(Transicao::para(Atacando, "a dor clareou as ideias"));
        }
        let acabou_o_tempo = self.passos >= self.turnos;
        // A chance de se recuperar mais cedo só vale depois do primeiro passo.
        if acabou_o_tempo || (self.passos > 0 && sorte.chance(self.chance)) {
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

    fn ao_sofrer_dano(&mut self, _: Golpe) {
        self.atacado = true;
    }
}

/// Uma patrulha que entra em pânico com um golpe crítico.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAPanico {
    maquina: MaquinaEstados,
}

impl IAPanico {
    /// Começa patrulhando estes pontos.
    pub fn new(rota: Vec<Pos>) -> Self {
        Self { maquina: MaquinaEstados::patrulha(rota) }
    }
}

#[typetag::serde(name = "36.7.panico")]
impl EstrategiaIa for IAPanico {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        self.maquina.decidir(situacao, sorte)
    }

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        // O golpe crítico não é repassado à máquina. Se fosse, o `Confuso` que acabou de entrar se
        // daria por atacado, e a confusão acabaria na mesma hora.
        if golpe.dano * 2 > golpe.hp_max {
            self.maquina.mudar(Transicao::para(Confuso::new(TURNOS_DE_PANICO, 0), "pânico"));
        } else {
            self.maquina.ao_sofrer_dano(golpe);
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
