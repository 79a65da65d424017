//! Desafio 12.4: sugerir o comando mais parecido.

use crate::texto::sem_acentos;

/// Os verbos que se podem sugerir.
pub const VERBOS: [&str; 11] = [
    "norte",
    "sul",
    "leste",
    "oeste",
    "atacar",
    "pegar",
    "inventario",
    "olhar",
    "status",
    "ajuda",
    "sair",
];

const EDICOES_TOLERADAS: usize = 2;

/// O verbo que o jogador provavelmente quis digitar.
pub fn sugerir(palavra: &str) -> Option<&'static str> {
    let palavra = sem_acentos(&palavra.to_lowercase());
    VERBOS
        .into_iter()
        .map(|verbo| (verbo, edicoes(&palavra, verbo)))
        .filter(|&(verbo, edicoes)| edicoes <= EDICOES_TOLERADAS && edicoes * 2 < verbo.len())
        .min_by_key(|&(_, edicoes)| edicoes)
        .map(|(verbo, _)| verbo)
}

/// Quantas letras é preciso trocar, tirar ou inserir para transformar o texto `de` no texto `para`.
/// É a distância de Levenshtein.
fn edicoes(de: &str, para: &str) -> usize {
    // `linha[j]` é o custo de transformar as letras já lidas nas primeiras `j` letras de `para`.
    let mut linha: Vec<usize> = (0..=para.chars().count()).collect();
    for letra in de.chars() {
        let mut nova = vec![linha[0] + 1];
        for (j, outra) in para.chars().enumerate() {
            // Há três edições possíveis, e fica a mais barata. Letras iguais dispensam a troca.
            let trocar = if letra == outra { linha[j] } else { linha[j] + 1 };
            let tirar = linha[j + 1] + 1;
            let inserir = nova[j] + 1;
            nova.push(trocar.min(tirar).min(inserir));
        }
        linha = nova;
    }
    linha[linha.len() - 1]
}
