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

/// A distância de Levenshtein. `linha[j]` é o custo de transformar o que já se leu de `de` nas
/// primeiras `j` letras de `para`.
fn edicoes(de: &str, para: &str) -> usize {
    let mut linha: Vec<usize> = (0..=para.chars().count()).collect();
    for letra in de.chars() {
        let mut nova = vec![linha[0] + 1];
        for (j, outra) in para.chars().enumerate() {
            let (trocar, tirar, por) =
                (linha[j] + usize::from(letra != outra), linha[j + 1] + 1, nova[j] + 1);
            nova.push(trocar.min(tirar).min(por));
        }
        linha = nova;
    }
    linha[linha.len() - 1]
}
