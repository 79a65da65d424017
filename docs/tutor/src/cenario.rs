//! Conferir uma regra em muitos cenários e, se ela falha, mostrar o menor deles.

use std::fmt::Display;

use crate::caso::{Resultado, concluir};
use crate::comparar::Conferencia;
use crate::filho::anunciar_cenario;
use crate::panico::{Panico, tentar};

/// Uma entrada para o código do leitor. Impressa, deve bastar para ele refazer o caso à mão.
pub trait Cenario: Display + Sized {
    /// As variações um pouco mais simples deste cenário.
    fn menores(&self) -> Vec<Self> {
        Vec::new()
    }
}

/// Um cenário escrito por extenso, que já é o menor que mostra a regra.
impl Cenario for String {}

/// Como [`em_todos`], para um cenário só. Se o código falha, trava ou entra em pânico, o leitor vê
/// a `descricao`, que por isso deve dar nome a cada valor.
pub fn no_cenario(descricao: impl Display, conferir: impl Fn() -> Conferencia) {
    em_todos([descricao.to_string()], |_| conferir());
}

/// Confere uma chamada, que é o próprio cenário: `exemplo!(dano(7, 2) => 5, "a regra a lembrar")`.
/// Antes de um `;` pode vir uma frase que explica os nomes usados nela.
#[macro_export]
macro_rules! exemplo {
    ($chamada:expr => $esperado:expr, $lembrete:expr $(,)?) => {
        $crate::exemplo!(@ stringify!($chamada), $chamada, $esperado, $lembrete)
    };
    ($legenda:expr; $chamada:expr => $esperado:expr, $lembrete:expr $(,)?) => {{
        let cenario = format!("\n{}\n\n{}", $crate::em_paragrafo($legenda), stringify!($chamada));
        $crate::exemplo!(@ cenario, $chamada, $esperado, $lembrete)
    }};
    (@ $cenario:expr, $chamada:expr, $esperado:expr, $lembrete:expr) => {
        $crate::no_cenario($cenario, || {
            let se_quebrar = $crate::em_paragrafo(&format!("Lembrete: {}", $lembrete));
            let obtido = $crate::durante(se_quebrar, || $chamada);
            let conferencia = $crate::valores_iguais(obtido, $esperado, "o resultado");
            $crate::Enganos::lembrete(conferencia, $lembrete)
        })
    };
}

/// Exige que `conferir` aceite todos os cenários, que devem vir dos menores para os maiores. O
/// primeiro que falha é simplificado enquanto continuar falhando.
pub fn em_todos<C: Cenario>(
    cenarios: impl IntoIterator<Item = C>,
    conferir: impl Fn(&C) -> Conferencia,
) {
    let queixa_de = |cenario: &C| {
        anunciar_cenario(cenario);
        match tentar(|| conferir(cenario)) {
            Ok(conferencia) => conferencia.err().map(|queixa| queixa.to_string()),
            Err(Panico::Falha(queixa)) => Some(queixa),
            Err(por_fazer) => concluir(por_fazer.into()),
        }
    };
    let com_queixa = |cenario: C| queixa_de(&cenario).map(|queixa| (cenario, queixa));
    let Some(mut falha) = cenarios.into_iter().find_map(com_queixa) else {
        return anunciar_cenario("");
    };
    while let Some(menor) = falha.0.menores().into_iter().find_map(com_queixa) {
        falha = menor;
    }
    // Roda uma última vez, para que os `println!` do leitor sejam os deste cenário.
    concluir(Resultado::Falhou(queixa_de(&falha.0).unwrap_or(falha.1)));
}
