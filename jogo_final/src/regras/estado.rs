//! Tudo o que um turno pode mudar.

use std::collections::BTreeSet;

use cap12_mapa::Pos;
use cap34_strategy_command::{Ameaca, Ficha, Id, Mundo, Reversivel, Situacao};
use serde::{Deserialize, Serialize};

use super::andar::Andar;
use super::atencao::{Atencao, Condicao};
use super::heroi::NIVEL_MAXIMO;
use super::observadores::{Diario, Estatisticas};
use super::{CAPACIDADE_DA_BOLSA, Conquista, Heroi};

/// Um caçador a esta distância basta para não haver descanso.
const DISTANCIA_DO_COMBATE: i32 = 10;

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

    pub fn condicao(&self, id: Id) -> Condicao {
        self.andar.objetos.condicoes.get(&id).copied().unwrap_or_default()
    }

    pub fn condicao_mut(&mut self, id: Id) -> &mut Condicao {
        self.andar.objetos.condicoes.entry(id).or_default()
    }

    /// Se o herói e a criatura se veem.
    pub fn esta_a_vista(&self, id: Id) -> bool {
        Situacao::new(&self.andar.mundo, id).ve_alvo()
    }

    /// Se há alguém caçando o herói por perto, à vista ou não.
    pub fn em_combate(&self) -> bool {
        self.andar.mundo.inimigos().any(|(id, inimigo)| {
            inimigo.ficha.pos().distancia(self.ficha().pos()) <= DISTANCIA_DO_COMBATE
                && self.condicao(id).atencao.esta_cacando()
        })
    }

    /// Os golpes anunciados para o próximo turno.
    pub fn ameacas(&self) -> impl Iterator<Item = &Ameaca> {
        self.andar.mundo.inimigos().filter_map(|(id, inimigo)| {
            inimigo.estrategia.ameaca().filter(|_| self.condicao(id).atencao != Atencao::Dormindo)
        })
    }

    pub fn esta_ameacada(&self, pos: Pos) -> bool {
        self.ameacas().any(|ameaca| ameaca.casas.contains(&pos))
    }

    /// Uma ação escrita por outra pessoa pode ter deixado vida negativa, ou mana acima do máximo.
    pub fn aparar_os_numeros(&mut self) {
        let ids: Vec<Id> = self.andar.mundo.elenco().fichas().map(|(id, _)| id).collect();
        for id in ids {
            let ficha = &mut self.andar.mundo[id];
            ficha.hp = ficha.hp.min(ficha.hp_max).max(0);
            ficha.mana = ficha.mana.min(ficha.mana_max).max(0);
        }
    }

    /// Confere o que as regras dão por certo, e que um arquivo pode ter quebrado.
    pub fn conferir(&self) -> Result<(), String> {
        self.andar.conferir()?;
        let heroi = &self.progresso.heroi;
        let exigir =
            |cumprida: bool, queixa: &str| if cumprida { Ok(()) } else { Err(queixa.into()) };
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
