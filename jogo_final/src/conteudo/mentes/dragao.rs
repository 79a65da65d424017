//! A mente do dragão. Entre uma mordida e outra vem um golpe anunciado, e cada fase tem o seu.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Ameaca, Situacao};
use cap36_maquina_estados::{EstadoIA, Memoria, Transicao};
use serde::{Deserialize, Serialize};

use super::anuncio::{a_espera_corre, anunciar};
use super::formas;

const ALCANCE_DO_SOPRO: i32 = 6;
const PORCENTO_DO_GOLPE_ANUNCIADO: i32 = 250;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Fase {
    /// Só sopra: ande para o lado.
    #[default]
    Confiante,
    /// De perto, varre com a cauda: ande para trás.
    Irritado,
    /// Faz chover fogo, sem trégua: não pare.
    Desesperado,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FaseDoDragao {
    fase: Fase,
    /// Quantos turnos faltam para o próximo golpe anunciado.
    espera: u32,
}

impl FaseDoDragao {
    fn ameaca_da_fase(&self, situacao: &Situacao) -> Ameaca {
        let (nome, casas) = match self.fase {
            Fase::Irritado if situacao.ao_lado_do_alvo() => ("a cauda", formas::anel(situacao)),
            Fase::Desesperado if situacao.distancia() <= ALCANCE_DO_SOPRO => {
                ("a chuva de fogo", formas::xadrez(situacao))
            }
            _ => ("o sopro", formas::cone(situacao, ALCANCE_DO_SOPRO)),
        };
        Ameaca::new(nome, casas, situacao.eu.arma * PORCENTO_DO_GOLPE_ANUNCIADO / 100)
    }
}

#[typetag::serde(name = "jogo.dragao")]
impl EstadoIA for FaseDoDragao {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        let (fase, motivo) = if situacao.eu.hp_abaixo_de(30) {
            (Fase::Desesperado, "ateia fogo ao teto")
        } else if situacao.eu.hp_abaixo_de(65) {
            (Fase::Irritado, "começa a agitar a cauda")
        } else {
            (Fase::Confiante, "")
        };
        if fase > self.fase {
            return Some(Transicao::para(Self { fase, espera: 0 }, motivo));
        }
        let ameaca = self.ameaca_da_fase(situacao);
        let acertaria = ameaca.casas.contains(&situacao.alvo.pos());
        if self.espera > 0 || !acertaria {
            return None;
        }
        let espera = if self.fase == Fase::Desesperado { 1 } else { 2 };
        Some(anunciar(ameaca, Self { fase: self.fase, espera }))
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        if a_espera_corre(situacao) {
            self.espera = self.espera.saturating_sub(1);
        }
        situacao.avancar(sorte)
    }

    fn nome(&self) -> &'static str {
        match self.fase {
            Fase::Confiante => "confiante",
            Fase::Irritado => "irritado",
            Fase::Desesperado => "desesperado",
        }
    }
}
