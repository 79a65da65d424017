//! A mente da rainha das aranhas. O dragão tem um golpe por fase; ela sorteia o seu a cada vez.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Ameaca, Situacao};
use cap36_maquina_estados::{EstadoIA, Memoria, Transicao};
use serde::{Deserialize, Serialize};

use super::anuncio::{a_espera_corre, anunciar};
use super::formas;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rainha {
    /// Quantos turnos faltam para o próximo golpe anunciado.
    espera: i32,
}

#[typetag::serde(name = "jogo.rainha")]
impl EstadoIA for Rainha {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Option<Transicao> {
        let (nome, casas) = match sorte.entre(0, 2) {
            0 => ("o rodopio", formas::anel(situacao)),
            1 if situacao.distancia() <= 4 => ("a chuva de peçonha", formas::xadrez(situacao)),
            _ => ("a ferroada", formas::reta(situacao, 4)),
        };
        let ameaca = Ameaca::new(nome, casas, situacao.eu.arma * 5 / 2);
        let acertaria = ameaca.casas.contains(&situacao.alvo.pos());
        if self.espera > 0 || !acertaria {
            return None;
        }
        let espera = sorte.entre(1, 2);
        Some(anunciar(ameaca, Self { espera }))
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        if a_espera_corre(situacao) {
            self.espera = (self.espera - 1).max(0);
        }
        situacao.avancar(sorte)
    }

    fn nome(&self) -> &'static str {
        "tecendo"
    }
}
