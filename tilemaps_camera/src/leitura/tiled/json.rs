//! O JSON de um mapa do Tiled (`.tmj` ou `.json`): tirar dele os elementos, numa só passada.
//!
//! Só se entra em `layers` e `chunks`. Os outros valores ficam como fatias do arquivo: só se
//! interpreta o que se usa, e todo erro tem lugar.

use std::borrow::Cow;
use std::fmt;

use cap12_mapa::leitura::ErroDeLeitura;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::elemento::{Elemento, NOS_MAXIMOS, salve_de_novo};
use crate::leitura::citacao::apontar;

const CHAVES_DO_LDTK: [&str; 3] = ["__header__", "jsonVersion", "layerInstances"];

pub(super) fn abrir(arquivo: &str) -> Result<Elemento<'_>, ErroDeLeitura> {
    let mut leitura = Leitura { arquivo, nos: 0, lista: arquivo, erro: None };
    let mut leitor = serde_json::Deserializer::from_str(arquivo);
    // Cada grupo gasta dois níveis de JSON. Quem limita a recursão é `conferir_nivel`.
    leitor.disable_recursion_limit();
    let raiz = Objeto { leitura: &mut leitura, tipo: "JSON", nivel: 0 }.deserialize(&mut leitor);
    raiz.and_then(|raiz| leitor.end().map(|()| raiz)).map_err(|falha| leitura.explicar(&falha))
}

struct Leitura<'a> {
    arquivo: &'a str,
    /// Os objetos e as chaves vistos até aqui.
    nos: u32,
    /// A chave da lista que se está lendo.
    lista: &'a str,
    /// Um erro nosso, que não cabe no do serde.
    erro: Option<ErroDeLeitura>,
}

impl<'a> Leitura<'a> {
    fn parar<E: de::Error>(&mut self, erro: ErroDeLeitura) -> E {
        self.erro = Some(erro);
        E::custom("")
    }

    fn contar<E: de::Error>(&mut self, trecho: &str) -> Result<(), E> {
        self.nos += 1;
        if self.nos <= NOS_MAXIMOS {
            return Ok(());
        }
        let causa = format!("o JSON passa do limite de {NOS_MAXIMOS} nós, entre objetos e chaves");
        Err(self.parar(apontar(salve_de_novo(causa), self.arquivo, trecho)))
    }

    /// O valor como texto: se está entre aspas, sem elas e sem os escapes.
    fn texto<E: de::Error>(&mut self, valor: &'a str) -> Result<Cow<'a, str>, E> {
        if !valor.starts_with('"') {
            return Ok(valor.into());
        }
        serde_json::from_str::<String>(valor).map(Cow::from).map_err(|_| {
            let erro = salve_de_novo("o texto tem um caractere que não existe");
            self.parar(apontar(erro, self.arquivo, valor))
        })
    }

    fn posicao(&self, trecho: &str) -> usize {
        trecho.as_ptr().addr() - self.arquivo.as_ptr().addr()
    }

    fn tipo_errado(&self, chave: &str) -> ErroDeLeitura {
        let depois = &self.arquivo[self.posicao(chave) + chave.len()..];
        let valor = depois.trim_start_matches([':', ' ', '\t', '\r', '\n']);
        apontar(salve_de_novo(format!("o valor de {chave} é do tipo errado")), self.arquivo, valor)
    }

    fn explicar(mut self, falha: &serde_json::Error) -> ErroDeLeitura {
        let arquivo = self.arquivo;
        if falha.is_data() {
            return self.erro.take().unwrap_or_else(|| self.tipo_errado(self.lista));
        }
        if falha.is_eof() {
            let fim = &arquivo[arquivo.len()..];
            return apontar(salve_de_novo("o JSON acaba no meio"), arquivo, fim);
        }
        // O serde conta as colunas em bytes.
        let linhas = arquivo.split_inclusive('\n').take(falha.line().saturating_sub(1));
        let byte = linhas.map(str::len).sum::<usize>() + falha.column().saturating_sub(1);
        let trecho = (0..=byte).rev().find_map(|byte| arquivo.get(byte..)).unwrap_or(arquivo);
        let eh_comentario = ["//", "/*", "#"].iter().any(|marca| trecho.starts_with(marca));
        let erro = if eh_comentario {
            ErroDeLeitura::new("o JSON não aceita comentários; apague este")
        } else {
            salve_de_novo("o JSON está malformado")
        };
        apontar(erro, arquivo, trecho)
    }
}

/// Lê um objeto: o mapa, um grupo, uma camada ou um pedaço.
struct Objeto<'l, 'a> {
    leitura: &'l mut Leitura<'a>,
    /// Vale se o objeto não tem `type`.
    tipo: &'static str,
    nivel: usize,
}

impl<'a> DeserializeSeed<'a> for Objeto<'_, 'a> {
    type Value = Elemento<'a>;

    fn deserialize<D: Deserializer<'a>>(self, leitor: D) -> Result<Self::Value, D::Error> {
        leitor.deserialize_map(self)
    }
}

impl<'a> Visitor<'a> for Objeto<'_, 'a> {
    type Value = Elemento<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("um objeto")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut campos: A) -> Result<Self::Value, A::Error> {
        let Self { leitura, tipo, nivel } = self;
        let arquivo = leitura.arquivo;
        let lista = leitura.lista;
        let mut proxima = campos.next_key::<&RawValue>()?.map(RawValue::get);
        // O objeto começa no `{` que vem antes da primeira chave.
        let inicio = proxima.and_then(|chave| arquivo[..leitura.posicao(chave)].rfind('{'));
        let trecho = inicio.map_or(lista, |inicio| &arquivo[inicio..]);
        let mut elemento = Elemento { arquivo, trecho, tipo: tipo.into(), ..Elemento::default() };
        elemento.conferir_nivel(nivel).map_err(|erro| leitura.parar(erro))?;
        leitura.contar(trecho)?;

        while let Some(chave) = proxima {
            leitura.contar(chave)?;
            let nome = leitura.texto(chave)?;
            if nivel == 0 && CHAVES_DO_LDTK.contains(&&*nome) {
                return Err(leitura.parar(ErroDeLeitura::new(
                    "isto é um arquivo do LDtk; nas configurações do projeto, ligue a exportação \
                     para o Tiled, e abra o .tmx que ela grava",
                )));
            }
            if nome == "layers" || nome == "chunks" {
                // Antes da versão 1.0, o Tiled não gravava o "type" do mapa.
                if nome == "layers" && elemento.tipo == "JSON" {
                    elemento.tipo = "map".into();
                }
                leitura.lista = chave;
                let tipo = if nome == "chunks" { "chunk" } else { "?" };
                let filhos = Lista(Objeto { leitura, tipo, nivel: nivel + 1 });
                if let Some(filhos) = campos.next_value_seed(filhos)? {
                    elemento.filhos = filhos;
                }
                leitura.lista = lista;
            } else {
                let valor = campos.next_value::<&RawValue>()?.get();
                match (&*nome, leitura.texto(valor)?) {
                    _ if valor == "null" => {}
                    ("type", tipo) if tipo == "tilelayer" => elemento.tipo = "layer".into(),
                    ("type", tipo) => elemento.tipo = tipo,
                    ("data", _) if valor.starts_with('[') => {
                        elemento.dados = valor[1..valor.len() - 1].into()
                    }
                    ("data", dados) if valor.starts_with('"') => elemento.dados = dados,
                    ("data", _) => return Err(leitura.parar(leitura.tipo_errado(chave))),
                    (_, texto) => elemento.atributos.push((nome, texto)),
                }
            }
            proxima = campos.next_key::<&RawValue>()?.map(RawValue::get);
        }
        // Só agora é certo que se sabe se isto é um grupo.
        elemento.conferir_nivel(nivel).map_err(|erro| leitura.parar(erro))?;
        Ok(elemento)
    }
}

/// Lê uma lista de objetos, ou `null`.
struct Lista<'l, 'a>(Objeto<'l, 'a>);

impl<'a> DeserializeSeed<'a> for Lista<'_, 'a> {
    type Value = Option<Vec<Elemento<'a>>>;

    fn deserialize<D: Deserializer<'a>>(self, leitor: D) -> Result<Self::Value, D::Error> {
        leitor.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Lista<'_, 'a> {
    type Value = Option<Vec<Elemento<'a>>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("uma lista")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut itens: A) -> Result<Self::Value, A::Error> {
        let Objeto { leitura, tipo, nivel } = self.0;
        let mut filhos = Vec::new();
        while let Some(filho) = itens.next_element_seed(Objeto { leitura, tipo, nivel })? {
            filhos.push(filho);
        }
        Ok(Some(filhos))
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }
}
