//! O que o herói tem além da sua `Ficha`: experiência, ouro, bolsa e luzes.

use std::collections::{BTreeMap, BTreeSet};

use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Ficha;
use serde::{Deserialize, Serialize};

use super::item::{Efeito, Item, Pilha, empilhar};

/// Quantas pilhas cabem na bolsa.
pub const CAPACIDADE_DA_BOLSA: usize = 10;
/// Quantos itens iguais cabem numa pilha. A bolsa só tem uma pilha de cada item.
pub const ALTURA_DA_PILHA: usize = 99;
pub const NIVEL_MAXIMO: i32 = 20;
const HP_POR_NIVEL: i32 = 10;
const ATAQUE_POR_NIVEL: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heroi {
    pub nivel: i32,
    pub xp: i32,
    pub ouro: i32,
    /// Os itens, um por um. Os iguais só formam [pilhas](Self::pilhas) na tela e na conta dos lugares.
    pub bolsa: Vec<Item>,
    pub arma: Option<Item>,
    pub armadura: Option<Item>,
    pub luzes: BTreeSet<Lanterna>,
    pub lanterna: Lanterna,
    /// Quanto falta para cada habilidade que está recarregando, pela chave dela.
    pub recargas: BTreeMap<String, i32>,
    /// Os nomes das relíquias, na ordem em que foram escolhidas.
    #[serde(default)]
    pub reliquias: Vec<String>,
    #[serde(default)]
    pub ultimo_gesto: Jogada,
}

/// O que o herói fez com um turno, para as regras que se importam com isso.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Jogada {
    Andou,
    Atacou,
    Defendeu,
    #[default]
    Outro,
}

impl Heroi {
    /// Quanto XP, no total, um nível exige.
    pub fn xp_do_nivel(nivel: i32) -> i32 {
        50 * (nivel - 1).pow(2)
    }

    /// Sobe um nível, se o XP já basta.
    pub(crate) fn subir_de_nivel(&mut self, ficha: &mut Ficha) -> bool {
        let sobe = self.nivel < NIVEL_MAXIMO && self.xp >= Self::xp_do_nivel(self.nivel + 1);
        if sobe {
            self.nivel += 1;
            ficha.arma += ATAQUE_POR_NIVEL;
            ficha.hp_max += HP_POR_NIVEL;
            ficha.hp = ficha.hp_max;
        }
        sobe
    }

    pub fn pilhas(&self) -> Vec<Pilha<'_>> {
        empilhar(&self.bolsa)
    }

    pub fn tem_lugar_para(&self, item: &Item) -> bool {
        if !item.ocupa_a_bolsa() {
            return true;
        }
        match self.bolsa.iter().filter(|outro| *outro == item).count() {
            0 => self.pilhas().len() < CAPACIDADE_DA_BOLSA,
            iguais => iguais < ALTURA_DA_PILHA,
        }
    }

    /// Quanto `item` soma a mais que o equipado no lugar dele; `None` se ele não é de equipar.
    pub fn ganho_com(&self, item: &Item) -> Option<i32> {
        let atual = match item.efeito {
            Efeito::Arma(_) => &self.arma,
            Efeito::Armadura(_) => &self.armadura,
            _ => return None,
        };
        Some(item.bonus() - atual.as_ref().map_or(0, Item::bonus))
    }

    /// A poção que menos desperdiça: a maior que cabe no que `falta` ou, se nenhuma cabe, a menor.
    pub fn melhor_pocao(&self, falta: i32) -> Option<usize> {
        let mut pocoes = Vec::new();
        for (indice, item) in self.bolsa.iter().enumerate() {
            if let Efeito::Cura(pontos) = item.efeito {
                // A poção que passa do que falta tem nota negativa: quanto maior ela é, pior a nota.
                let nota = if pontos <= falta { pontos } else { -pontos };
                pocoes.push((nota, indice));
            }
        }
        let (_, indice) = pocoes.into_iter().max()?;
        Some(indice)
    }
}
