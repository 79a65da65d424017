//! Os nomes que o programa registrou no `typetag`.
//!
//! Ele não tem uma função que os liste, mas entrega a lista inteira, com as repetições, ao reclamar
//! de um nome que não conhece. Então pedimos um nome impossível, e ficamos com a reclamação.

use std::fmt::Display;

use cap34_strategy_command::EstrategiaIa;
use cap36_maquina_estados::EstadoIA;
use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned};

type Nomes = &'static [&'static str];

pub fn das_mentes() -> Nomes {
    conhecidos_por::<Box<dyn EstrategiaIa>>()
}

pub fn dos_estados() -> Nomes {
    conhecidos_por::<Box<dyn EstadoIA>>()
}

fn conhecidos_por<T: DeserializeOwned>() -> Nomes {
    let pedido = MapDeserializer::<_, Reclamacao>::new([("\0", ())].into_iter());
    T::deserialize(pedido).err().map_or(&[], |Reclamacao(nomes)| nomes)
}

#[derive(Debug, thiserror::Error)]
#[error("nome desconhecido")]
struct Reclamacao(Nomes);

impl de::Error for Reclamacao {
    fn custom<T: Display>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, conhecidos: Nomes) -> Self {
        Self(conhecidos)
    }
}
