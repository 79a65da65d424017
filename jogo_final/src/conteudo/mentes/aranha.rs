//! A aranha ensina, no primeiro andar e a preço baixo, o que os chefes cobram depois.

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
        (self.ja_mordeu && situacao.ao_lado_do_alvo()).then(|| {
            let bote = Ameaca::new("o bote", formas::reta(situacao, 1), 3 * situacao.eu.arma);
            anunciar(bote, Self::default())
        })
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        self.ja_mordeu |= situacao.ao_lado_do_alvo();
        IAAgressiva.decidir(situacao, sorte)
    }

    fn nome(&self) -> &'static str {
        "à espreita"
    }
}
