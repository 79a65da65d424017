//! A mente da aranha. Com ela, o jogador aprende a fugir de um golpe anunciado antes de ver um chefe.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Ameaca, EstrategiaIa, IAAgressiva, Situacao};
use cap36_maquina_estados::{EstadoIA, Memoria, Transicao};
use serde::{Deserialize, Serialize};

use super::anuncio::anunciar;
use super::formas;

/// Morde uma vez, e na seguinte arma o bote.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Aranha {
    ja_mordeu: bool,
}

#[typetag::serde(name = "jogo.aranha")]
impl EstadoIA for Aranha {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if !self.ja_mordeu || !situacao.ao_lado_do_alvo() {
            return None;
        }
        let bote = Ameaca::new("o bote", formas::reta(situacao, 1), 3 * situacao.eu.arma);
        Some(anunciar(bote, Self::default()))
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.ao_lado_do_alvo() {
            self.ja_mordeu = true;
        }
        IAAgressiva.decidir(situacao, sorte)
    }

    fn nome(&self) -> &'static str {
        "à espreita"
    }
}
