//! O padrão Factory: só aqui um dado do catálogo vira uma criatura ou um item.

use std::cell::RefCell;

use cap12_mapa::{MapaMasmorra, Pos, Sorte};
use cap34_strategy_command::{Ficha, IAAgressiva, Inimigo};

use crate::regras::catalogo::{Berco, Catalogo, Especie, TipoDeItem};
use crate::regras::estado::{Dificuldade, Efeito, Genero, Item};

const HP_POR_ANDAR: i32 = 4;
const ATAQUE_POR_ANDAR: i32 = 2;
const VARIACAO_DO_DANO: i32 = 15;

/// Faz as criaturas de um andar.
pub struct FabricaInimigo {
    pub catalogo: &'static Catalogo,
    pub profundidade: usize,
    pub dificuldade: Dificuldade,
}

impl FabricaInimigo {
    pub fn criar(&self, letra: char, pos: Pos, mapa: &MapaMasmorra) -> Inimigo {
        self.criar_com_lacaios(letra, pos, mapa, &[]).0
    }

    /// A criatura, e as letras dos lacaios que a mente dela pediu. Se a criatura é ela mesma um
    /// lacaio, `senhores` tem a letra de quem a pediu, a de quem pediu esse, e assim por diante.
    pub fn criar_com_lacaios(
        &self,
        letra: char,
        pos: Pos,
        mapa: &MapaMasmorra,
        senhores: &[char],
    ) -> (Inimigo, Vec<char>) {
        let especie = self.catalogo.especie(letra);
        let descidas = if especie.chefe { 0 } else { self.profundidade as i32 - 1 };
        let hp = (especie.hp + HP_POR_ANDAR * descidas) * self.dificuldade.porcento_de_hp() / 100;
        let ataque = (especie.ataque + ATAQUE_POR_ANDAR * descidas)
            * self.dificuldade.porcento_de_ataque()
            / 100;
        let ficha = Ficha::new(especie.nome, especie.letra, pos, hp.max(1), ataque, especie.defesa)
            .com_variacao(VARIACAO_DO_DANO)
            .com_mana(especie.mana);
        if senhores.contains(&letra) {
            return (Inimigo::new(ficha, IAAgressiva), Vec::new());
        }
        let linhagem = [senhores, &[letra]].concat();
        let pedidos = RefCell::new(Vec::new());
        let criar_lacaio = |letra_do_lacaio| {
            pedidos.borrow_mut().push(letra_do_lacaio);
            let (lacaio, _) = self.criar_com_lacaios(letra_do_lacaio, pos, mapa, &linhagem);
            lacaio
        };
        let mente = (especie.mente)(&Berco { ficha: &ficha, mapa, criar_lacaio: &criar_lacaio });
        (Inimigo::com_mente(ficha, mente), pedidos.take())
    }

    /// As letras das espécies do andar, como cartas de um baralho com tantas cópias quanto o peso:
    /// nenhum andar sai com dez orcs e nenhum zumbi.
    pub(crate) fn baralho(
        especies: &[(char, usize)],
        sorte: &mut Sorte,
    ) -> impl Iterator<Item = char> + use<> {
        let copias = |&(letra, peso): &(char, usize)| std::iter::repeat_n(letra, peso);
        let mut letras: Vec<char> = especies.iter().flat_map(copias).collect();
        sorte.embaralhar(&mut letras);
        letras.into_iter().cycle()
    }
}

/// Faz os itens de um andar.
pub struct FabricaItem {
    pub catalogo: &'static Catalogo,
    pub profundidade: usize,
}

impl FabricaItem {
    fn do_andar(&self) -> impl Iterator<Item = &TipoDeItem> {
        let itens = self.catalogo.itens.iter();
        itens.filter(|tipo| (tipo.desde..=tipo.ate).contains(&self.profundidade))
    }

    /// Cada tipo ocupa, numa roleta, uma fatia do tamanho do seu peso.
    pub fn tesouro(&self, sorte: &mut Sorte) -> Option<Vec<Item>> {
        let mut ponteiro = sorte.entre(1, self.do_andar().map(|tipo| tipo.no_chao).sum());
        for tipo in self.do_andar() {
            ponteiro -= tipo.no_chao;
            if ponteiro <= 0 {
                return Some(tipo.criar_o_lote());
            }
        }
        None
    }

    pub fn estoque(&self, sorte: &mut Sorte) -> Vec<Item> {
        let mut estoque = Vec::new();
        for tipo in self.do_andar() {
            // Com `na_loja: 150`, há um item garantido, e 50% de chance de haver outro.
            let mut quantos = tipo.na_loja / 100;
            if sorte.chance(tipo.na_loja % 100) {
                quantos += 1;
            }
            for _ in 0..quantos {
                estoque.push(tipo.criar());
            }
        }
        estoque
    }

    pub fn espolio(&self, especie: &Especie, sorte: &mut Sorte) -> Vec<Item> {
        let mut itens = Vec::new();
        for &(nome, chance) in especie.espolio {
            if sorte.chance(chance)
                && let Some(tipo) = self.catalogo.tipo_de_item(nome)
            {
                itens.extend(tipo.criar_o_lote());
            }
        }
        if sorte.chance(especie.ouro) {
            itens.push(self.ouro(sorte));
        }
        itens
    }

    /// Perto de 5·(1 + 0,3·andar) moedas.
    pub fn ouro(&self, sorte: &mut Sorte) -> Item {
        let media = 5 + 3 * self.profundidade as i32 / 2;
        let moedas = sorte.entre(media - 2, media + 2);
        Item::new("monte de moedas", Genero::Masculino, Efeito::Ouro(moedas), 0)
    }
}
