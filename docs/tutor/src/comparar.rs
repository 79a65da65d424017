//! Comparações que se explicam em português.

use std::fmt::{Debug, Display};

/// Exige que os valores sejam iguais. `o_que` diz de que valor se trata.
#[track_caller]
pub fn igual<A: PartialEq<B> + Debug, B: Debug>(obtido: A, esperado: B, o_que: impl Display) {
    assert!(obtido == esperado, "{o_que}: esperava {esperado:?}, e veio {obtido:?}");
}

/// Exige que os desenhos sejam iguais, e os mostra lado a lado se não forem. Não contam os espaços
/// do fim das linhas nem a quebra com que um literal de várias linhas começa.
#[track_caller]
pub fn mesmo_desenho(obtido: impl Display, esperado: impl Display, o_que: impl Display) {
    let linhas = |desenho: &str| {
        desenho.trim_end().lines().map(|linha| linha.trim_end().to_owned()).collect::<Vec<_>>()
    };
    let (obtido, esperado) = (linhas(&obtido.to_string()), esperado.to_string());
    let esperado = linhas(esperado.strip_prefix('\n').unwrap_or(&esperado));
    if obtido == esperado {
        return;
    }
    let largura =
        esperado.iter().chain(&obtido).map(|linha| linha.chars().count()).max().unwrap_or(0).max(8);
    let mut quadro = format!("{o_que}:\n{:largura$}   obtido", "esperado");
    for y in 0..esperado.len().max(obtido.len()) {
        let [esquerda, direita] =
            [&esperado, &obtido].map(|lado| lado.get(y).map_or("", String::as_str));
        quadro += format!(
            "\n{esquerda:largura$}   {direita:largura$}{}",
            if esquerda == direita { "" } else { " <" }
        )
        .trim_end();
    }
    panic!("{quadro}");
}
