//! Do JSON aos tipos do jogo, com os erros em português.
//!
//! O serde chama um método de [`de::Error`] para cada tipo de problema, e quem escolhe a frase é o
//! tipo do erro. O do `serde_json` fala inglês; por isso, aqui o JSON é percorrido com um erro nosso.

use std::fmt::Display;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::Value;

const TIPO_ERRADO: &str = "há um valor do tipo ou do tamanho errado";

/// O erro diz a causa e os campos que levam até ela.
pub(super) fn ler<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    T::deserialize(Campo("", json)).map_err(|Erro { causa, caminho }| match caminho.as_str() {
        "" => causa,
        _ => format!("{causa} (em {caminho})"),
    })
}

#[derive(Debug, thiserror::Error)]
#[error("{causa}")]
struct Erro {
    causa: String,
    caminho: String,
}

impl Erro {
    fn dentro_de(mut self, campo: &str) -> Self {
        let ponto = if campo.is_empty() || self.caminho.is_empty() { "" } else { "." };
        self.caminho = format!("{campo:.40}{ponto}{}", self.caminho);
        self
    }
}

impl de::Error for Erro {
    /// Por aqui chegam as nossas conferências, que já falam português.
    fn custom<T: Display>(causa: T) -> Self {
        Self { causa: causa.to_string(), caminho: String::new() }
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::custom(TIPO_ERRADO)
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::custom(TIPO_ERRADO)
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self::custom(TIPO_ERRADO)
    }

    fn unknown_variant(nome: &str, _: &[&str]) -> Self {
        Self::custom(format!("não conheço \"{nome:.40}\""))
    }

    fn unknown_field(nome: &str, _: &[&str]) -> Self {
        Self::unknown_variant(nome, &[])
    }

    fn missing_field(nome: &str) -> Self {
        Self::custom(format!("falta o campo \"{nome}\""))
    }

    fn duplicate_field(nome: &str) -> Self {
        Self::custom(format!("o campo \"{nome}\" aparece duas vezes"))
    }
}

/// Um valor, com o nome do campo em que está.
struct Campo<'a>(&'a str, &'a Value);

type Objeto = serde_json::Map<String, Value>;

fn pares(
    campos: &Objeto,
) -> MapDeserializer<'_, impl Iterator<Item = (Chave<'_>, Campo<'_>)>, Erro> {
    MapDeserializer::new(campos.iter().map(|(nome, valor)| (Chave(nome), Campo(nome, valor))))
}

impl<'a> Deserializer<'a> for Campo<'a> {
    type Error = Erro;

    fn deserialize_any<V: Visitor<'a>>(self, visitante: V) -> Result<V::Value, Erro> {
        let lido = match self.1 {
            Value::Null => visitante.visit_unit(),
            Value::Bool(valor) => visitante.visit_bool(*valor),
            Value::Number(numero) => match (numero.as_u64(), numero.as_i64()) {
                (Some(natural), _) => visitante.visit_u64(natural),
                (_, Some(inteiro)) => visitante.visit_i64(inteiro),
                _ => visitante.visit_f64(numero.as_f64().unwrap_or_default()),
            },
            Value::String(texto) => visitante.visit_borrowed_str(texto),
            Value::Array(itens) => SeqDeserializer::new(itens.iter().map(|item| Campo("", item)))
                .deserialize_any(visitante),
            // De um `{}` no lugar de uma mente, o typetag reclama com uma frase só dele.
            Value::Object(campos) if campos.is_empty() => {
                visitante.visit_map(pares(campos)).map_err(|_| de::Error::custom("há um {} vazio"))
            }
            Value::Object(campos) => pares(campos).deserialize_any(visitante),
        };
        lido.map_err(|erro| erro.dentro_de(self.0))
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitante: V) -> Result<V::Value, Erro> {
        if self.1.is_null() { visitante.visit_none() } else { visitante.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitante: V,
    ) -> Result<V::Value, Erro> {
        visitante.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitante: V,
    ) -> Result<V::Value, Erro> {
        let lido = match self.1 {
            Value::String(nome) => visitante.visit_enum(nome.as_str().into_deserializer()),
            Value::Object(campos) if campos.len() == 1 => {
                visitante.visit_enum(MapAccessDeserializer::new(pares(campos)))
            }
            _ => Err(de::Error::custom(TIPO_ERRADO)),
        };
        lido.map_err(|erro: Erro| erro.dentro_de(self.0))
    }

    forward_to_deserialize_any! { <W: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

/// Em JSON toda chave é um texto, mesmo quando o tipo pede um número.
struct Chave<'a>(&'a str);

macro_rules! ler_do_texto {
    ($($metodo:ident $visita:ident)*) => {$(
        fn $metodo<V: Visitor<'a>>(self, visitante: V) -> Result<V::Value, Erro> {
            visitante.$visita(self.0.parse().map_err(|_| <Erro as de::Error>::custom(TIPO_ERRADO))?)
        }
    )*};
}

impl<'a> Deserializer<'a> for Chave<'a> {
    type Error = Erro;

    fn deserialize_any<V: Visitor<'a>>(self, visitante: V) -> Result<V::Value, Erro> {
        visitante.visit_borrowed_str(self.0)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitante: V,
    ) -> Result<V::Value, Erro> {
        visitante.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitante: V,
    ) -> Result<V::Value, Erro> {
        visitante.visit_enum(self.0.into_deserializer())
    }

    ler_do_texto! {
        deserialize_bool visit_bool deserialize_f32 visit_f32 deserialize_f64 visit_f64
        deserialize_i8 visit_i8 deserialize_i16 visit_i16 deserialize_i32 visit_i32
        deserialize_i64 visit_i64 deserialize_u8 visit_u8 deserialize_u16 visit_u16
        deserialize_u32 visit_u32 deserialize_u64 visit_u64
        deserialize_i128 visit_i128 deserialize_u128 visit_u128
    }

    forward_to_deserialize_any! { <W: Visitor<'a>>
        char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }
}

impl<'a> IntoDeserializer<'a, Erro> for Campo<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> IntoDeserializer<'a, Erro> for Chave<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
