//! Dos resultados dos casos ao estado de um desafio.

use cap12_mapa::texto::sanear;

use crate::caso::Resultado;
use crate::{Caso, Desafio};

/// Como está um desafio que compila.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Veredito {
    /// Todos os casos passam.
    Resolvido,
    /// Nenhum caso falha, mas algum chega a um `todo!()`.
    PorFazer {
        /// Quantos casos já passam.
        feitos: usize,
        /// Quantos casos há.
        total: usize,
        /// O primeiro `todo!()` a que um caso chega: arquivo, linha e coluna.
        lugar: String,
    },
    /// Algum caso falha; o texto diz quais e por quê.
    Falhando(String),
}

impl Veredito {
    pub(crate) fn julgar(desafio: &Desafio) -> Self {
        let (mut feitos, total) = (0, desafio.casos.len());
        let (mut queixas, mut por_fazer) = (String::new(), None);
        for (indice, Caso(regra, _)) in desafio.casos.iter().enumerate() {
            match desafio.rodar_caso(indice) {
                Resultado::Passou => feitos += 1,
                Resultado::PorFazer(lugar) => por_fazer = por_fazer.or(Some(lugar)),
                Resultado::Falhou(queixa) => queixas += &regra_quebrada(regra, &queixa),
                Resultado::Travou(queixa) => {
                    queixas += &regra_quebrada(regra, &queixa);
                    break; // os outros casos travariam também, cada um gastando o seu prazo
                }
            }
        }
        if !queixas.is_empty() {
            let placar = format!("Desafio {}: passa em {feitos} de {total} casos.", desafio.numero);
            return Self::Falhando(format!("{placar}\n{queixas}"));
        }
        por_fazer.map_or(Self::Resolvido, |lugar| Self::PorFazer { feitos, total, lugar })
    }

    /// O texto que vai do executável de um desafio ao `cargo desafios`.
    pub(crate) fn relatorio(&self) -> String {
        match self {
            Self::Resolvido => "resolvido".into(),
            Self::PorFazer { feitos, total, lugar } => format!("{feitos}/{total} {lugar}"),
            Self::Falhando(queixas) => queixas.clone(),
        }
    }

    /// Lê o que um executável respondeu a um [`PEDIDO_DE_RELATORIO`](crate::PEDIDO_DE_RELATORIO).
    pub fn do_relatorio(texto: &str) -> Self {
        let por_fazer = || {
            let (feitos, resto) = texto.split_once('/')?;
            let (total, lugar) = resto.split_once(' ')?;
            let (feitos, total) = (feitos.parse().ok()?, total.parse().ok()?);
            Some(Self::PorFazer { feitos, total, lugar: lugar.into() })
        };
        match texto {
            "resolvido" => Self::Resolvido,
            _ => por_fazer().unwrap_or_else(|| Self::Falhando(texto.into())),
        }
    }
}

fn regra_quebrada(regra: &str, queixa: &str) -> String {
    format!("\nRegra quebrada: {regra}\n    {}\n", sanear(queixa).replace('\n', "\n    "))
}
