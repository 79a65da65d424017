//! A forma dos dados do jogo. Os dados mesmos ficam em `conteudo/`.

use std::ops::RangeInclusive;

use cap12_mapa::{Cor, MapaMasmorra, Planta, Sorte};
use cap34_strategy_command::{EstrategiaIa, Ficha};

use super::fabricas::FabricaInimigo;
use super::{Item, Raridade};

/// Tudo o que existe na masmorra. O do jogo é [`CATALOGO`](crate::CATALOGO).
pub struct Catalogo {
    /// A primeira faz as vezes de qualquer letra desconhecida.
    pub(crate) especies: &'static [Especie],
    pub(crate) tesouros: &'static [(Raridade, Item)],
    pub(crate) bolsa_inicial: &'static [Item],
    pub(crate) andares: &'static [PlanoDeAndar],
    /// A letra de quem, ao morrer, dá a vitória.
    pub(crate) rei: char,
}

impl Catalogo {
    pub(crate) fn especie(&self, letra: char) -> &'static Especie {
        self.especies.iter().find(|especie| especie.letra == letra).unwrap_or(&self.especies[0])
    }
}

/// Um tipo de criatura.
pub struct Especie {
    /// Identifica a espécie nos mapas e nas partidas salvas: não muda nunca.
    pub letra: char,
    /// Um substantivo masculino, como os estados das mentes ("provocado", "Confuso") supõem.
    pub nome: &'static str,
    pub descricao: &'static str,
    pub cor: Cor,
    pub hp: i32,
    pub ataque: i32,
    /// Se a mente dela fere sem descontar a defesa. Só informa o jogador; quem fere é a mente.
    pub fura_defesa: bool,
    pub defesa: i32,
    pub mana: i32,
    pub xp: i32,
    /// Onde aparece ao acaso. Um chefe, que tem lugar marcado e não cresce com o andar, usa `None`.
    pub andares: Option<RangeInclusive<usize>>,
    pub mente: fn(&Berco) -> Mente,
}

impl Especie {
    pub fn eh_chefe(&self) -> bool {
        self.andares.is_none()
    }
}

pub type Mente = Box<dyn EstrategiaIa>;

/// O que se sabe na hora de dar uma mente a uma criatura.
pub struct Berco<'a> {
    pub ficha: &'a Ficha,
    pub mapa: &'a MapaMasmorra,
    /// Para as que invocam outras.
    pub fabrica: &'a FabricaInimigo,
}

/// A receita de um andar.
pub struct PlanoDeAndar {
    pub nome: &'static str,
    /// A frase que recebe o herói.
    pub chegada: &'static str,
    /// Cava o andar. Se há um chefe, a planta já vem com a letra dele.
    pub cavar: fn(&mut Sorte) -> Planta,
    pub criaturas: usize,
    pub tesouros: usize,
    pub montes_de_ouro: usize,
    /// O estoque do mercador; vazio, se o andar não tem um.
    pub loja: &'static [Item],
}
