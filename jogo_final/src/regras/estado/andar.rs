//! Um andar em jogo.

use std::collections::BTreeMap;

use cap12_mapa::{MapaMasmorra, Pos};
use cap19_campo_visao::ConjuntoPos;
use cap34_strategy_command::{Elenco, Ficha, Id, Jogador, Mundo};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::animo::Animo;
use super::chao::{Casa, Terrenos};
use super::condicoes::EmCurso;
use super::item::Item;
use super::pergunta::Pergunta;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "AndarSalvo")]
pub struct Andar {
    /// O mapa, o herói, as criaturas e a sorte.
    pub mundo: Mundo,
    /// As casas que o herói já viu.
    pub memoria: ConjuntoPos,
    pub objetos: Objetos,
    pub terrenos: Terrenos,
    /// Falta nos arquivos mais antigos.
    pub plano: Option<PlanoSalvo>,
}

/// O que a receita dizia de um andar quando ele foi criado. Serve para notar que ela mudou.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanoSalvo {
    pub nome: String,
    /// O último andar é o único que nasce sem escada.
    pub eh_o_ultimo: bool,
}

/// No arquivo, os terrenos são uma lista de casas.
#[derive(Deserialize)]
struct AndarSalvo {
    #[serde(deserialize_with = "mundo_por_conferir")]
    mundo: Mundo,
    memoria: ConjuntoPos,
    objetos: Objetos,
    #[serde(default)]
    terrenos: Vec<Casa>,
    #[serde(default)]
    plano: Option<PlanoSalvo>,
}

impl From<AndarSalvo> for Andar {
    fn from(AndarSalvo { mundo, memoria, objetos, terrenos, plano }: AndarSalvo) -> Self {
        let mut andar = Self { mundo, memoria, objetos, terrenos: Terrenos::default(), plano };
        for mut casa in terrenos {
            andar.trocar_casa(&mut casa);
        }
        andar
    }
}

impl Serialize for Andar {
    fn serialize<S: Serializer>(&self, escritor: S) -> Result<S::Ok, S::Error> {
        let mut campos = escritor.serialize_struct("Andar", 5)?;
        campos.serialize_field("mundo", &self.mundo)?;
        campos.serialize_field("memoria", &self.memoria)?;
        campos.serialize_field("objetos", &self.objetos)?;
        campos.serialize_field("terrenos", &self.casas_com_terreno())?;
        if let Some(plano) = &self.plano {
            campos.serialize_field("plano", plano)?;
        }
        campos.end()
    }
}

impl Andar {
    /// Confere que todos, e tudo, estão onde podem estar.
    pub(crate) fn conferir(&self) -> Result<(), String> {
        let Self { mundo, objetos, .. } = self;
        mundo.elenco().conferir(mundo.mapa()).map_err(|erro| erro.to_string())?;
        for (&dono, condicoes) in &objetos.em_curso {
            let existe = dono == Id::HEROI || mundo.inimigo(dono).is_some();
            if !existe || condicoes.iter().any(|uma| uma.turnos <= 0) {
                return Err("há uma condição sem dono, ou que já acabou".into());
            }
        }
        match objetos.casas().find(|&(_, pos)| !mundo.mapa().eh_passavel(pos)) {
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
    /// A pergunta que fica no andar, à espera de que o herói pise na casa dela.
    pub altar: Option<Pergunta>,
    /// A pergunta que uma regra acaba de fazer. Só vale para a próxima ordem.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pergunta: Option<Pergunta>,
    /// Quem não está aqui é um inimigo distraído.
    #[serde(default)]
    pub animos: BTreeMap<Id, Animo>,
    /// Qual dos lugares do plano o andar é.
    #[serde(default, skip_serializing_if = "eh_zero")]
    pub lugar: usize,
    /// As condições de cada um, na ordem em que começaram.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub em_curso: BTreeMap<Id, Vec<EmCurso>>,
}

fn eh_zero(numero: &usize) -> bool {
    *numero == 0
}

impl Objetos {
    /// O nome e a casa de cada coisa.
    pub fn casas(&self) -> impl Iterator<Item = (&'static str, Pos)> {
        let itens = self.no_chao.iter().map(|achado| ("um item", achado.pos));
        let loja = self.loja.iter().map(|loja| ("uma loja", loja.pos));
        let altar = self.altar.iter().map(|altar| ("um altar", altar.pos));
        itens.chain(loja).chain(altar)
    }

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
    /// Se o herói já comprou ou vendeu algo aqui.
    #[serde(default, skip_serializing_if = "eh_falso")]
    pub ja_negociou: bool,
}

fn eh_falso(valor: &bool) -> bool {
    !*valor
}
