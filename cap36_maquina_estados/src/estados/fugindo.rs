//! O estado de quem se feriu demais e se afasta para se curar.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, AcaoComposta, AcaoCurar, Situacao};
use serde::{Deserialize, Serialize};

use crate::{EstadoIA, Memoria, Patrulhando, Perseguindo, Transicao};

const LIMITE_DA_CORAGEM: i32 = 60;
const TURNOS_DE_FUGA: u32 = 10;
const PORCENTO_DE_CURA: i32 = 5;

/// `z...`: afasta-se e recupera 5% da vida por turno (ao menos 1). Encurralado, luta.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fugindo {
    turnos_fuga: u32,
}

impl Fugindo {
    /// No começo da fuga.
    pub fn new() -> Self {
        Self::default()
    }
}

#[typetag::serde(name = "36.fugindo")]
impl EstadoIA for Fugindo {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        self.turnos_fuga += 1;
        if situacao.eu.hp_acima_de(LIMITE_DA_CORAGEM) {
            Some(Transicao::para(Perseguindo, format!("vida acima de {LIMITE_DA_CORAGEM}%")))
        } else if self.turnos_fuga > TURNOS_DE_FUGA {
            memoria.ultimo_avistamento = None;
            Some(Transicao::para(Patrulhando, "cansou de fugir"))
        } else {
            None
        }
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Box<dyn Acao> {
        let cura = (situacao.eu.hp_max * PORCENTO_DE_CURA / 100).max(1);
        Box::new(AcaoComposta::new(vec![
            situacao.recuar(),
            Box::new(AcaoCurar::new(situacao.id, cura)),
        ]))
    }

    fn nome(&self) -> &'static str {
        "Fugindo"
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{}...", letra.to_lowercase())
    }
}
