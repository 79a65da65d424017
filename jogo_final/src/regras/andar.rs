//! Um andar em jogo.

use std::collections::BTreeMap;

use cap12_mapa::{MapaMasmorra, Pos};
use cap19_campo_visao::ConjuntoPos;
use cap34_strategy_command::{Elenco, Ficha, Id, Jogador, Mundo};
use serde::{Deserialize, Deserializer, Serialize};

use super::atencao::Condicao;
use super::item::Item;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Andar {
    /// O mapa, o herói, as criaturas e a sorte.
    #[serde(deserialize_with = "mundo_por_conferir")]
    pub mundo: Mundo,
    /// As casas que o herói já viu.
    pub memoria: ConjuntoPos,
    pub objetos: Objetos,
}

impl Andar {
    /// Confere que todos, e tudo, estão onde podem estar.
    pub(super) fn conferir(&self) -> Result<(), String> {
        let Self { mundo, objetos, .. } = self;
        mundo.elenco().conferir(mundo.mapa()).map_err(|erro| erro.to_string())?;
        let itens = objetos.no_chao.iter().map(|achado| ("um item", achado.pos));
        let mut coisas = itens
            .chain(objetos.loja.iter().map(|loja| ("uma loja", loja.pos)))
            .chain(objetos.altar.iter().map(|altar| ("um altar", altar.pos)));
        match coisas.find(|&(_, pos)| !mundo.mapa().eh_passavel(pos)) {
            Some((coisa, _)) => Err(format!("há {coisa} fora do chão")),
            None => Ok(()),
        }
    }
}

/// Lido pelo serde, um mundo impossível daria só um erro qualquer. Deixando-o passar, é
/// [`Andar::conferir`] que o recusa, e diz por quê.
fn mundo_por_conferir<'a, D: Deserializer<'a>>(leitor: D) -> Result<Mundo, D::Error> {
    #[derive(Deserialize)]
    struct Partes {
        mapa: MapaMasmorra,
        elenco: Elenco,
    }
    let Partes { mapa, mut elenco } = Partes::deserialize(leitor)?;
    let provisorio = Jogador::new(Ficha::new("", '@', Pos::default(), 1, 0, 0));
    let mut mundo = Mundo::new(mapa, provisorio, 0);
    mundo.trocar_elenco(&mut elenco);
    Ok(mundo)
}

/// O que há no andar e o mundo do capítulo 34 não conhece.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Objetos {
    pub no_chao: Vec<ItemNoChao>,
    pub loja: Option<Loja>,
    #[serde(default)]
    pub altar: Option<Altar>,
    /// Quem não está aqui está acordado e distraído.
    #[serde(default)]
    pub condicoes: BTreeMap<Id, Condicao>,
}

impl Objetos {
    pub fn deixar(&mut self, pos: Pos, item: Item) {
        self.no_chao.push(ItemNoChao::new(pos, item));
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemNoChao {
    pub pos: Pos,
    pub item: Item,
    /// O que o herói largou, ele só pega de novo se pedir.
    pub largado: bool,
}

impl ItemNoChao {
    pub fn new(pos: Pos, item: Item) -> Self {
        Self { pos, item, largado: false }
    }
}

/// A banca do mercador. Pisa-se nela, de modo que nunca fecha um corredor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loja {
    pub pos: Pos,
    pub estoque: Vec<Item>,
}

/// Onde se escolhe uma relíquia. Depois da escolha, ele some.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Altar {
    pub pos: Pos,
    /// Os nomes das relíquias.
    pub ofertas: Vec<String>,
}
