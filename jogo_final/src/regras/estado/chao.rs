//! Os terrenos de um andar.
//!
//! O mapa continua feito de tiles, que é o que os caminhos e a visão entendem. Um terreno é uma
//! etiqueta por cima de um deles:
//!
//! ```text
//! na tela      # ~ ~ H "          água, escotilha, mato
//! no mapa      # . . # ≡          chão, parede, cortina
//! ```

use std::collections::BTreeMap;

use cap12_mapa::{Pos, Tile};
use serde::{Deserialize, Serialize};

use super::andar::Andar;

/// As casas de cada terreno, com o turno em que cada casa ganhou o terreno. Como elas ficam separadas
/// por terreno, um turno só visita as casas dos terrenos que fazem alguma coisa.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terrenos {
    casas: BTreeMap<String, BTreeMap<Pos, u64>>,
    /// O glifo do tile que ficou debaixo de um terreno, onde esse tile não é o chão.
    cobertos: BTreeMap<Pos, char>,
}

impl Terrenos {
    /// O nome do terreno da casa, e desde que turno ele está lá.
    pub fn em(&self, pos: Pos) -> Option<(&str, u64)> {
        for (nome, casas) in &self.casas {
            if let Some(&desde) = casas.get(&pos) {
                return Some((nome, desde));
            }
        }
        None
    }

    pub fn casas_de(&self, nome: &str) -> impl Iterator<Item = Pos> {
        self.casas.get(nome).into_iter().flat_map(|casas| casas.keys().copied())
    }

    pub fn nomes(&self) -> impl Iterator<Item = &str> {
        self.casas.keys().map(String::as_str)
    }

    fn trocar(&mut self, pos: Pos, novo: Option<(String, u64)>, coberto: Option<char>) {
        match coberto {
            Some(glifo) => self.cobertos.insert(pos, glifo),
            None => self.cobertos.remove(&pos),
        };
        for casas in self.casas.values_mut() {
            casas.remove(&pos);
        }
        self.casas.retain(|_, casas| !casas.is_empty());
        if let Some((nome, desde)) = novo {
            self.casas.entry(nome).or_default().insert(pos, desde);
        }
    }
}

/// Tudo o que o chão de uma casa é. É assim que ele vai para o histórico e para o arquivo.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Casa {
    pub pos: Pos,
    /// O glifo do tile.
    pub tile: char,
    pub custo: u32,
    pub terreno: Option<(String, u64)>,
    /// O glifo do tile que o terreno cobre, se não é o chão.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coberto: Option<char>,
}

impl Andar {
    fn casa(&self, pos: Pos) -> Casa {
        let terreno = self.terrenos.em(pos).map(|(nome, desde)| (nome.into(), desde));
        Casa {
            pos,
            tile: self.mundo.mapa().tile_em(pos).glifo(),
            custo: self.mundo.custo(pos),
            coberto: self.terrenos.cobertos.get(&pos).copied(),
            terreno,
        }
    }

    /// O tile que a casa teria sem o terreno dela.
    pub(crate) fn tile_debaixo(&self, pos: Pos) -> Tile {
        if self.terrenos.em(pos).is_none() {
            return self.mundo.mapa().tile_em(pos);
        }
        let coberto = self.terrenos.cobertos.get(&pos);
        coberto.and_then(|&glifo| Tile::do_glifo(glifo)).unwrap_or(Tile::Chao)
    }

    /// Põe a `casa` no andar, e deixa nela o que havia antes. Repetir a troca a desfaz.
    pub(crate) fn trocar_casa(&mut self, casa: &mut Casa) {
        let antiga = self.casa(casa.pos);
        let Casa { pos, tile, custo, terreno, coberto } = std::mem::replace(casa, antiga);
        self.mundo.mudar_casa(pos, Tile::do_glifo(tile).unwrap_or(Tile::Parede), custo);
        self.terrenos.trocar(pos, terreno, coberto);
    }

    pub(crate) fn casas_com_terreno(&self) -> Vec<Casa> {
        let casas = self.terrenos.nomes().flat_map(|nome| self.terrenos.casas_de(nome));
        casas.map(|pos| self.casa(pos)).collect()
    }
}
