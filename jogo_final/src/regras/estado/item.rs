//! As coisas que se pegam do chão.

use std::borrow::Cow;

use cap19_campo_visao::Lanterna;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

/// Um item. Os números vão para a partida salva; o manejo e o uso, o catálogo diz pelo nome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub nome: Cow<'static, str>,
    pub genero: Genero,
    pub efeito: Efeito,
    #[serde(deserialize_with = "nunca_negativo")]
    pub preco: i32,
}

fn nunca_negativo<'a, D: Deserializer<'a>>(leitor: D) -> Result<i32, D::Error> {
    u32::deserialize(leitor)?.try_into().map_err(D::Error::custom)
}

/// O gênero de um nome, para que o diário acerte o artigo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Genero {
    /// "o orc", "um elixir".
    Masculino,
    /// "a aranha", "uma poção".
    Feminino,
}

impl Genero {
    pub(crate) fn escolher<T>(self, masculino: T, feminino: T) -> T {
        if self == Self::Feminino { feminino } else { masculino }
    }

    /// As mentes e as condições falam no masculino: "confuso" vira "confusa", mas "fugindo" fica.
    pub(crate) fn flexionar(self, palavra: &str) -> String {
        let Some(raiz) = palavra.strip_suffix('o') else { return palavra.into() };
        let eh_invariavel = raiz.ends_with("nd") || raiz.contains(' ');
        if self == Self::Feminino && !eh_invariavel { format!("{raiz}a") } else { palavra.into() }
    }
}

/// O que um item faz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Efeito {
    /// Recupera tanta vida.
    Cura(i32),
    /// Leva o herói para longe.
    Teleporte,
    /// Tira tanta vida de uma criatura à vista, sem descontar defesa.
    Disparo(i32),
    /// Confunde uma criatura à vista.
    Confusao,
    /// Soma ao ataque, enquanto empunhada.
    Arma(i32),
    /// Soma à defesa, enquanto vestida.
    Armadura(i32),
    /// Uma luz nova. Não ocupa a bolsa.
    Luz(Lanterna),
    /// Tantas moedas. Não ocupam a bolsa.
    Ouro(i32),
    /// O que disser o [`uso`](crate::TipoDeItem::uso) do seu tipo.
    Proprio,
    /// Nada: só se carrega, como uma chave ou uma flecha.
    Nenhum,
}

impl Item {
    pub const fn new(nome: &'static str, genero: Genero, efeito: Efeito, preco: i32) -> Self {
        Self { nome: Cow::Borrowed(nome), genero, efeito, preco }
    }

    /// "uma chave", "um sino".
    pub fn com_artigo(&self) -> String {
        format!("{} {}", self.genero.escolher("um", "uma"), self.nome)
    }

    pub fn ocupa_a_bolsa(&self) -> bool {
        !matches!(self.efeito, Efeito::Luz(_) | Efeito::Ouro(_))
    }

    /// O que o mercador paga.
    pub fn preco_de_revenda(&self) -> i32 {
        self.preco / 2
    }

    /// O quanto soma ao ataque ou à defesa.
    pub fn bonus(&self) -> i32 {
        match self.efeito {
            Efeito::Arma(bonus) | Efeito::Armadura(bonus) => bonus,
            _ => 0,
        }
    }
}

/// Itens iguais, que ocupam um lugar só.
#[derive(Clone, Copy)]
pub struct Pilha<'a> {
    pub item: &'a Item,
    /// Onde está o primeiro deles, na lista de que vieram.
    pub indice: usize,
    pub quantos: usize,
}

pub fn empilhar(itens: &[Item]) -> Vec<Pilha<'_>> {
    let mut pilhas: Vec<Pilha> = Vec::new();
    for (indice, item) in itens.iter().enumerate() {
        match pilhas.iter_mut().find(|pilha| pilha.item == item) {
            Some(pilha) => pilha.quantos += 1,
            None => pilhas.push(Pilha { item, indice, quantos: 1 }),
        }
    }
    pilhas
}
