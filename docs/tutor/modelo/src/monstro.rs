//! Uma criatura: os números dela, e a mente.

use cap12_mapa::{Cor, Sorte};
use cap34_strategy_command::{
    Acao, EstrategiaIa, Situacao,
};
use jogo_final::Especie;
use serde::{Deserialize, Serialize};

pub const MORCEGO: Especie = Especie {
    letra: 'V',
    nome: "morcego",
    descricao: "Morde uma vez, e se afasta antes de morder de novo.",
    cor: Cor::Magenta,
    hp: 8,
    ataque: 4,
    xp: 12,
    mente: |_| Box::new(MordeEFoge::default()),
    ..Especie::COMUM
};

/// Os campos de uma mente são a memória dela, e vão
/// para a partida salva.
#[derive(
    Clone, Debug, Default, Serialize, Deserialize,
)]
struct MordeEFoge {
    acabou_de_morder: bool,
}

// Cada mente precisa de um nome só dela.
#[typetag::serde(name = "meu.morde_e_foge")]
impl EstrategiaIa for MordeEFoge {
    fn decidir(
        &mut self,
        situacao: &Situacao,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao> {
        if self.acabou_de_morder {
            self.acabou_de_morder = false;
            situacao.recuar()
        } else if situacao.ao_lado_do_alvo() {
            self.acabou_de_morder = true;
            situacao.atacar()
        } else if situacao.ve_alvo() {
            situacao.avancar(sorte)
        } else {
            situacao.vagar()
        }
    }

    fn estado(&self) -> String {
        if self.acabou_de_morder {
            "satisfeito".into()
        } else {
            "faminto".into()
        }
    }
}
