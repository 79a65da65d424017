//! Desafio 36.9: a última fúria de um chefe.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, AcaoComposta, AcaoMorrer, EstrategiaIa, Situacao};
use serde::{Deserialize, Serialize};

use crate::{AcaoAtacarEspecial, BossFaseUm, EstadoIA, MaquinaEstados, Memoria, Transicao};

/// A fúria começa abaixo de tantos por cento da vida.
pub const LIMITE_DA_FURIA: i32 = 20;

const TURNOS_DE_FURIA: u32 = 10;

/// Dez turnos de ataque sem trégua, e o fim.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BossEmFuria {
    forca: i32,
    turnos: u32,
}

impl BossEmFuria {
    /// No começo da fúria.
    pub fn new() -> Self {
        Self::com_forca(150)
    }

    /// Uma fúria cujos golpes têm `forca` por cento do dano normal.
    pub fn com_forca(forca: i32) -> Self {
        Self { forca, turnos: 0 }
    }
}

#[typetag::serde(name = "36.9.furia")]
impl EstadoIA for BossEmFuria {
    fn atualizar(&mut self, _: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Option<Transicao> {
        None
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        self.turnos += 1;
        let acao = AcaoAtacarEspecial::ou_aproximar(situacao, self.forca, sorte);
        if self.turnos < TURNOS_DE_FURIA {
            return acao;
        }
        // No último turno, o chefe ainda age, e só depois morre.
        let morrer = Box::new(AcaoMorrer::new(situacao.id));
        Box::new(AcaoComposta::new(vec![acao, morrer]))
    }

    fn nome(&self) -> &'static str {
        "BossEmFuria"
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{letra}!!!")
    }
}

/// O chefe de duas fases do capítulo, com uma terceira.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IADragao {
    maquina: MaquinaEstados,
}

impl IADragao {
    /// Na primeira fase.
    pub fn new() -> Self {
        Self { maquina: MaquinaEstados::new(BossFaseUm) }
    }
}

#[typetag::serde(name = "36.9.dragao")]
impl EstrategiaIa for IADragao {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.eu.hp_abaixo_de(LIMITE_DA_FURIA) && !self.maquina.esta_em::<BossEmFuria>() {
            self.maquina.mudar(Transicao::para(BossEmFuria::new(), "à beira da morte"));
        }
        self.maquina.decidir(situacao, sorte)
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
