//! O que o herói tem além da sua `Ficha`: experiência, ouro, bolsa e luzes.

use std::collections::{BTreeMap, BTreeSet};

use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Ficha;
use serde::{Deserialize, Serialize};

use super::item::{Efeito, Item, Pilha, empilhar};

/// Quantas pilhas cabem na bolsa.
pub const CAPACIDADE_DA_BOLSA: usize = 10;
/// Quantos itens iguais cabem numa pilha. De cada item há uma só.
pub const ALTURA_DA_PILHA: usize = 99;
pub const NIVEL_MAXIMO: i32 = 20;
const HP_POR_NIVEL: i32 = 10;
const ATAQUE_POR_NIVEL: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heroi {
    pub nivel: i32,
    pub xp: i32,
    pub ouro: i32,
    /// Um por um. É só para contar lugares, e para mostrar, que os iguais formam [pilhas](Self::pilhas).
    pub bolsa: Vec<Item>,
    pub arma: Option<Item>,
    pub armadura: Option<Item>,
    pub luzes: BTreeSet<Lanterna>,
    pub lanterna: Lanterna,
    /// Quanto falta para cada habilidade que está recarregando, pela chave dela.
    pub recargas: BTreeMap<String, i32>,
    /// Os nomes, na ordem em que foram escolhidas.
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
        match self.bolsa.iter().filter(|outro| *outro == item).count() {
            _ if !item.ocupa_a_bolsa() => true,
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
        let curas = self.bolsa.iter().enumerate().filter_map(|(indice, item)| match item.efeito {
            Efeito::Cura(pontos) => Some((if pontos <= falta { pontos } else { -pontos }, indice)),
            _ => None,
        });
        curas.max().map(|(_, indice)| indice)
    }
}
