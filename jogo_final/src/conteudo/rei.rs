//! A mente do rei: fases, a guarda do desafio 36.5 e a fúria do 36.9.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Inimigo, Situacao};
use cap36_maquina_estados::solucoes::furia::{BossEmFuria, LIMITE_DA_FURIA};
use cap36_maquina_estados::solucoes::imprevisivel::chamar_lacaio;
use cap36_maquina_estados::{AcaoAtacarEspecial, EstadoIA, Memoria, Transicao};
use serde::{Deserialize, Serialize};

const FORCA_FINAL: i32 = 175;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Fase {
    Altivo,
    Irado,
    Implacavel,
}

/// Cada fase bate mais forte que a anterior, e começa chamando um guarda.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FaseDoRei {
    fase: Fase,
    guarda: Inimigo,
    ja_chamou: bool,
}

impl FaseDoRei {
    pub fn new(guarda: Inimigo) -> Self {
        Self { fase: Fase::Altivo, guarda, ja_chamou: true }
    }
}

#[typetag::serde(name = "jogo.rei")]
impl EstadoIA for FaseDoRei {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        let rei = situacao.eu;
        if rei.hp_abaixo_de(LIMITE_DA_FURIA) {
            return Some(Transicao::para(BossEmFuria::com_forca(FORCA_FINAL), "à beira da morte"));
        }
        let fase = if rei.hp_acima_de(66) {
            Fase::Altivo
        } else if rei.hp_acima_de(33) {
            Fase::Irado
        } else {
            Fase::Implacavel
        };
        (fase > self.fase).then(|| {
            Transicao::para(Self { fase, guarda: self.guarda.clone(), ja_chamou: false }, "ferido")
        })
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        if !std::mem::replace(&mut self.ja_chamou, true)
            && let Some(chamado) = chamar_lacaio(&self.guarda, situacao, sorte)
        {
            return chamado;
        }
        let forca = match self.fase {
            Fase::Altivo => 100,
            Fase::Irado => 150,
            Fase::Implacavel => FORCA_FINAL,
        };
        AcaoAtacarEspecial::ou_aproximar(situacao, forca, sorte)
    }

    fn nome(&self) -> &'static str {
        match self.fase {
            Fase::Altivo => "Altivo",
            Fase::Irado => "Irado",
            Fase::Implacavel => "Implacável",
        }
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{letra}{}", "!".repeat(self.fase as usize))
    }
}
