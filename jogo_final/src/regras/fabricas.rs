//! O padrão Factory: só aqui um dado do catálogo vira uma criatura ou um item.

use cap12_mapa::{MapaMasmorra, Pos, Sorte};
use cap34_strategy_command::{Ficha, Inimigo};

use super::{Berco, Catalogo, Dificuldade, Efeito, Genero, Item, Raridade};

const HP_POR_ANDAR: i32 = 3;
const ATAQUE_POR_ANDAR: i32 = 1;
const VARIACAO_DO_DANO: i32 = 15;

/// Faz as criaturas de um andar.
pub struct FabricaInimigo {
    pub(super) catalogo: &'static Catalogo,
    pub(super) profundidade: usize,
    pub(super) dificuldade: Dificuldade,
}

impl FabricaInimigo {
    pub fn criar(&self, letra: char, pos: Pos, mapa: &MapaMasmorra) -> Inimigo {
        let especie = self.catalogo.especie(letra);
        let descidas = if especie.eh_chefe() { 0 } else { self.profundidade as i32 - 1 };
        let hp = (especie.hp + HP_POR_ANDAR * descidas) * self.dificuldade.porcento_de_hp() / 100;
        let ataque = especie.ataque + ATAQUE_POR_ANDAR * descidas;
        let ficha = Ficha::new(especie.nome, especie.letra, pos, hp, ataque, especie.defesa)
            .com_variacao(VARIACAO_DO_DANO)
            .com_mana(especie.mana);
        let mente = (especie.mente)(&Berco { ficha: &ficha, mapa, fabrica: self });
        Inimigo::com_mente(ficha, mente)
    }

    /// As letras das espécies do andar, embaralhadas e repetidas sem fim, como cartas de um
    /// baralho: nenhum andar sai com dez orcs e nenhum zumbi.
    pub(super) fn baralho(&self, sorte: &mut Sorte) -> impl Iterator<Item = char> + use<> {
        let do_andar = self.catalogo.especies.iter().filter(|especie| {
            especie.andares.as_ref().is_some_and(|andares| andares.contains(&self.profundidade))
        });
        let mut letras: Vec<char> = do_andar.map(|especie| especie.letra).collect();
        sorte.embaralhar(&mut letras);
        letras.into_iter().cycle()
    }
}

/// Faz os tesouros de um andar.
pub(super) struct FabricaItem {
    pub catalogo: &'static Catalogo,
    pub profundidade: usize,
}

impl FabricaItem {
    pub fn tesouro(&self, sorte: &mut Sorte) -> Option<Item> {
        let raridade = match sorte.entre(1, 100) {
            ..=70 => Raridade::Comum,
            71..=90 => Raridade::Incomum,
            91..=99 => Raridade::Raro,
            _ => Raridade::Lendario,
        };
        let candidatos: Vec<_> =
            self.catalogo.tesouros.iter().filter(|(dele, _)| *dele == raridade).collect();
        sorte.escolher(&candidatos).map(|(_, item)| item.clone())
    }

    /// Perto de 5·(1 + 0,3·andar) moedas.
    pub fn ouro(&self, sorte: &mut Sorte) -> Item {
        let media = 5 + 3 * self.profundidade as i32 / 2;
        let moedas = sorte.entre(media - 2, media + 2);
        Item::new("monte de moedas", Genero::Masculino, Efeito::Ouro(moedas), 0)
    }
}
