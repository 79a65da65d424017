//! O lobo.

use cap12_mapa::Sorte;
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Situacao};

/// Ataca quem está ao lado e persegue quem vê. Sem ver ninguém, vaga.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct IAAgressiva;

#[typetag::serde(name = "34.agressiva")]
impl EstrategiaIa for IAAgressiva {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.ao_lado_do_alvo() {
            situacao.atacar()
        } else if situacao.ve_alvo() {
            situacao.ir_para(situacao.alvo.pos(), sorte)
        } else {
            situacao.vagar()
        }
    }

    fn estado(&self) -> String {
        "agressivo".into()
    }
}
