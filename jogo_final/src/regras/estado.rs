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

impl Progresso {
    pub fn new(heroi: Heroi) -> Self {
        Self {
            turno: 0,
            heroi,
            estatisticas: Estatisticas::default(),
            conquistas: BTreeSet::new(),
            desfecho: None,
        }
    }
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

        let exigir =
            |cumprida: bool, queixa: &str| if cumprida { Ok(()) } else { Err(queixa.into()) };
        let no_chao = |pos| mundo.mapa().eh_passavel(pos);
        exigir(
            objetos.no_chao.iter().all(|achado| no_chao(achado.pos)),
            "há um item fora do chão",
        )?;
        exigir(objetos.loja.iter().all(|loja| no_chao(loja.pos)), "há uma loja fora do chão")?;
        exigir((1..=NIVEL_MAXIMO).contains(&heroi.nivel), "o nível do herói não existe")?;
        exigir(heroi.xp >= 0 && heroi.ouro >= 0, "o XP ou o ouro é negativo")?;
        exigir(heroi.bolsa.len() <= CAPACIDADE_DA_BOLSA, "a bolsa tem itens demais")?;
        exigir(heroi.luzes.contains(&heroi.lanterna), "o herói usa uma luz que não tem")?;
        exigir(
            self.ficha().esta_vivo() || self.progresso.desfecho.is_some(),
            "o herói está sem vida",
        )
    }
}

/// O registro de um turno já guarda a sorte e as mentes; não sobra nada para anotar.
impl Reversivel for Estado {
    type Bastidores = ();
}
