//! Desafio 34.6: o mago.

use cap12_mapa::Sorte;
use serde::{Deserialize, Serialize};

use super::magia::{AcaoLancarMagia, Magia};
use crate::{Acao, EstrategiaIa, Id, Mundo, Situacao};

const DISTANCIA_MINIMA: i32 = 3;
const MANA_POR_TURNO: i32 = 5;

/// Mantém distância e lança uma magia a cada dois turnos.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAMago {
    magia: Magia,
    acabou_de_lancar: bool,
}

impl IAMago {
    /// Um mago que conhece esta magia.
    pub fn new(magia: Magia) -> Self {
        Self { magia, acabou_de_lancar: false }
    }
}

#[typetag::serde(name = "34.6.mago")]
impl EstrategiaIa for IAMago {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        // O descanso dura um turno, faça o mago o que fizer nesse turno.
        let descansado = !self.acabou_de_lancar;
        self.acabou_de_lancar = false;

        if !situacao.ve_alvo() {
            let pontos = MANA_POR_TURNO.min(situacao.eu.mana_max - situacao.eu.mana);
            Box::new(AcaoMeditar { quem: situacao.id, pontos })
        } else if situacao.distancia() < DISTANCIA_MINIMA {
            situacao.recuar()
        } else if situacao.distancia() > self.magia.alcance {
            situacao.ir_para(situacao.alvo.pos(), sorte)
        } else if descansado && situacao.eu.mana >= self.magia.custo {
            self.acabou_de_lancar = true;
            Box::new(AcaoLancarMagia::new(situacao.id, situacao.id_do_alvo, self.magia))
        } else {
            situacao.aguardar()
        }
    }
}

struct AcaoMeditar {
    quem: Id,
    pontos: i32,
}

impl Acao for AcaoMeditar {
    fn executar(&mut self, mundo: &mut Mundo) {
        mundo[self.quem].mana += self.pontos;
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        mundo[self.quem].mana -= self.pontos;
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} medita", mundo.nome(self.quem))
    }
}
