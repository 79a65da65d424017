//! Dos resultados dos casos ao estado de um desafio.

use cap12_mapa::texto::sanear;

use crate::Desafio;
use crate::caso::Resultado;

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
    },
    /// Algum caso falha; o texto diz quais e por quê.
    Falhando(String),
}

impl Veredito {
    pub(crate) fn julgar(desafio: &Desafio) -> Self {
        let (mut feitos, total, mut queixas) = (0, desafio.casos.len(), String::new());
        for (indice, caso) in desafio.casos.iter().enumerate() {
            let resultado = desafio.rodar_caso(indice);
            if let Resultado::Falhou(queixa) | Resultado::Travou(queixa) = &resultado {
                queixas += &format!(
                    "\nRegra quebrada: {}\n    {}\n",
                    caso.0,
                    sanear(queixa).replace('\n', "\n    ")
                );
            }
            match resultado {
                Resultado::Passou => feitos += 1,
                // Os outros casos travariam também, cada um gastando o seu prazo.
                Resultado::Travou(_) => break,
                _ => {}
            }
        }
        match () {
            () if !queixas.is_empty() => Self::Falhando(format!(
                "Desafio {}: passa em {feitos} de {total} casos.\n{queixas}",
                desafio.numero
            )),
            () if feitos < total => Self::PorFazer { feitos, total },
            () => Self::Resolvido,
        }
    }

    /// O texto que vai do executável de um desafio ao `cargo desafios`.
    pub(crate) fn relatorio(&self) -> String {
        match self {
            Self::Resolvido => "resolvido".into(),
            Self::PorFazer { feitos, total } => format!("{feitos}/{total}"),
            Self::Falhando(queixas) => queixas.clone(),
        }
    }

    /// Lê o que um executável respondeu a um [`PEDIDO_DE_RELATORIO`](crate::PEDIDO_DE_RELATORIO).
    pub fn do_relatorio(texto: &str) -> Self {
        let fracao = |(feitos, total): (&str, &str)| {
            Some(Self::PorFazer { feitos: feitos.parse().ok()?, total: total.parse().ok()? })
        };
        match texto {
            "resolvido" => Self::Resolvido,
            _ => texto
                .split_once('/')
                .and_then(fracao)
                .unwrap_or_else(|| Self::Falhando(texto.into())),
        }
    }
}
