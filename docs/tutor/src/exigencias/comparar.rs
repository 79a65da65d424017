//! Comparações que se explicam em português.

use std::fmt::{Debug, Display};

use super::queixa::{Conferencia, Queixa};

/// Dois desenhos mais largos que isto não cabem lado a lado.
const MAIOR_LARGURA_LADO_A_LADO: usize = 40;

/// Confere uma condição qualquer.
pub fn exigir(condicao: bool, sintoma: impl Display) -> Conferencia {
    if condicao { Ok(()) } else { Err(Queixa::new(sintoma)) }
}

/// Confere que os valores são iguais. `o_que` diz de que valor se trata.
pub fn valores_iguais<A: PartialEq<B> + Debug, B: Debug>(
    obtido: A,
    esperado: B,
    o_que: impl Display,
) -> Conferencia {
    exigir(obtido == esperado, format_args!("{o_que}: esperava {esperado:?}, e veio {obtido:?}"))
}

/// Confere que os desenhos são iguais. Não contam os espaços do fim das linhas nem a quebra com que
/// um literal de várias linhas começa.
pub fn desenhos_iguais(
    obtido: impl Display,
    esperado: impl Display,
    o_que: impl Display,
) -> Conferencia {
    let obtido = obtido.to_string();
    let obtido = linhas(&obtido);
    let esperado = esperado.to_string();
    let esperado = linhas(esperado.strip_prefix('\n').unwrap_or(&esperado));
    if obtido == esperado {
        return Ok(());
    }
    Err(Queixa::new(format!("{o_que}:\n{}", lado_a_lado(&esperado, &obtido))))
}

/// Como [`valores_iguais`], mas encerra o caso se eles diferem.
#[track_caller]
pub fn igual<A: PartialEq<B> + Debug, B: Debug>(obtido: A, esperado: B, o_que: impl Display) {
    if let Err(queixa) = valores_iguais(obtido, esperado, o_que) {
        panic!("{queixa}");
    }
}

/// Como [`desenhos_iguais`], mas encerra o caso se eles diferem.
#[track_caller]
pub fn mesmo_desenho(obtido: impl Display, esperado: impl Display, o_que: impl Display) {
    if let Err(queixa) = desenhos_iguais(obtido, esperado, o_que) {
        panic!("{queixa}");
    }
}

fn linhas(desenho: &str) -> Vec<&str> {
    desenho.trim_end().lines().map(str::trim_end).collect()
}

/// Os dois desenhos e um terceiro, com um `!` em cada casa em que eles diferem.
fn lado_a_lado(esperado: &[&str], obtido: &[&str]) -> String {
    let mut colunas = 0;
    for linha in esperado.iter().chain(obtido) {
        colunas = colunas.max(linha.chars().count());
    }
    let largura = colunas.max("esperado".len());
    if largura > MAIOR_LARGURA_LADO_A_LADO {
        return um_sobre_o_outro(esperado, obtido);
    }
    let mut quadro = format!("{:largura$}   {:largura$}   diferenças (!)", "esperado", "obtido");
    for y in 0..esperado.len().max(obtido.len()) {
        let esquerda = esperado.get(y).unwrap_or(&"");
        let direita = obtido.get(y).unwrap_or(&"");
        quadro += &format!("\n{esquerda:largura$}   {direita:largura$}   ");
        for x in 0..colunas {
            quadro.push(if letra(esquerda, x) == letra(direita, x) { '.' } else { '!' });
        }
    }
    quadro
}

/// A letra da coluna `x`. Depois do fim da linha, é um espaço.
fn letra(linha: &str, x: usize) -> char {
    linha.chars().nth(x).unwrap_or(' ')
}

/// Para desenhos largos demais para ficar lado a lado.
fn um_sobre_o_outro(esperado: &[&str], obtido: &[&str]) -> String {
    let mut quadro = format!("esperado\n  {}\n", esperado.join("\n  "));
    quadro += "obtido, com ! nas linhas que diferem\n";
    for (y, linha) in obtido.iter().enumerate() {
        let marca = if esperado.get(y) == Some(linha) { ' ' } else { '!' };
        quadro += &format!("{marca} {linha}\n");
    }
    quadro
}
