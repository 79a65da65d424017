//! Conferir uma regra em muitos cenários e, se ela falha, mostrar o menor deles.

use std::fmt::Display;

use crate::Conferencia;
use crate::conferencia::caso::{ResultadoDoCaso, concluir, por_fazer};
use crate::conferencia::panico::{Panico, tentar};
use crate::processos::filho::anunciar_cenario;

/// Uma entrada para o código do leitor. O texto do `Display` deve bastar para o leitor refazer o
/// caso à mão.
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
    let Some(mut falha) = primeira_falha(cenarios, &conferir) else {
        // Se o caso falhar mais adiante, a culpa não é do último cenário.
        anunciar_cenario("");
        return;
    };
    while let Some(menor) = primeira_falha(falha.cenario.menores(), &conferir) {
        falha = menor;
    }
    // Roda uma última vez, para que os `println!` do leitor sejam os deste cenário.
    let queixa = queixa_no_cenario(&falha.cenario, &conferir).unwrap_or(falha.queixa);
    concluir(ResultadoDoCaso::Falhou(queixa));
}

struct Falha<C> {
    cenario: C,
    queixa: String,
}

fn primeira_falha<C: Cenario>(
    cenarios: impl IntoIterator<Item = C>,
    conferir: &impl Fn(&C) -> Conferencia,
) -> Option<Falha<C>> {
    for cenario in cenarios {
        if let Some(queixa) = queixa_no_cenario(&cenario, conferir) {
            return Some(Falha { cenario, queixa });
        }
    }
    None
}

/// O que deu errado neste cenário, se algo deu errado. Um `todo!()` encerra o caso.
fn queixa_no_cenario<C: Cenario>(
    cenario: &C,
    conferir: &impl Fn(&C) -> Conferencia,
) -> Option<String> {
    anunciar_cenario(cenario);
    match tentar(|| conferir(cenario)) {
        Ok(Ok(())) => None,
        Ok(Err(queixa)) => Some(queixa.to_string()),
        Err(Panico::Falha(queixa)) => Some(queixa),
        Err(Panico::PorFazer(lugar)) => por_fazer(&lugar),
    }
}
