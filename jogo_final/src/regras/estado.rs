//! Tudo o que um turno pode mudar.

use std::collections::BTreeSet;

use cap34_strategy_command::{Ficha, Id, Mundo, Reversivel};
use serde::{Deserialize, Serialize};

use super::andar::Andar;
use super::heroi::NIVEL_MAXIMO;
use super::observadores::{Diario, Estatisticas};
use super::{CAPACIDADE_DA_BOLSA, Conquista, Heroi};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estado {
    /// Os andares que ficaram para trás, a começar pelo primeiro.
    pub acima: Vec<Andar>,
    pub andar: Andar,
    pub progresso: Progresso,
    pub diario: Diario,
}

/// A parte do estado que acompanha o herói de andar em andar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progresso {
    pub turno: u64,
    pub heroi: Heroi,
    pub estatisticas: Estatisticas,
    pub conquistas: BTreeSet<Conquista>,
    pub desfecho: Option<Desfecho>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Desfecho {
    Vitoria,
    /// Com a causa: "um golpe do orc".
    Morte(String),
}

impl Estado {
    /// O número do andar atual, a partir de 1.
    pub fn profundidade(&self) -> usize {
        self.acima.len() + 1
    }

    pub fn mundo(&mut self) -> &mut Mundo {
        &mut self.andar.mundo
    }

    pub fn ficha(&self) -> &Ficha {
        &self.andar.mundo[Id::HEROI]
    }

    /// Confere o que as regras dão por certo, e que um arquivo pode ter quebrado.
    pub fn conferir(&self) -> Result<(), String> {
        let (Andar { mundo, objetos, .. }, heroi) = (&self.andar, &self.progresso.heroi);
        mundo.elenco().conferir(mundo.mapa()).map_err(|erro| erro.to_string())?;
        let mut lugares = objetos
            .no_chao
            .iter()
            .map(|achado| achado.pos)
            .chain(objetos.loja.iter().map(|loja| loja.pos));
        let exigencias = [
            (
                lugares.all(|pos| mundo.mapa().eh_passavel(pos)),
                "há um item ou uma loja fora do chão",
            ),
            ((1..=NIVEL_MAXIMO).contains(&heroi.nivel), "o nível do herói não existe"),
            (heroi.xp >= 0 && heroi.ouro >= 0, "o XP ou o ouro é negativo"),
            (heroi.bolsa.len() <= CAPACIDADE_DA_BOLSA, "a bolsa tem itens demais"),
            (heroi.luzes.contains(&heroi.lanterna), "o herói usa uma luz que não tem"),
            (
                self.ficha().esta_vivo() || self.progresso.desfecho.is_some(),
                "o herói está sem vida",
            ),
        ];
        exigencias
            .iter()
            .find(|(cumprida, _)| !cumprida)
            .map_or(Ok(()), |(_, queixa)| Err((*queixa).into()))
    }
}

/// O registro de um turno já guarda os dados e as mentes; não sobra nada para anotar.
impl Reversivel for Estado {
    type Bastidores = ();
}
