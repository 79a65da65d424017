//! As cores de um texto escrito para o terminal, com códigos como `\x1b[33m`.

use super::{Cor, Estilo};

/// Uma linha de texto, com o estilo de cada letra.
pub(super) type Linha = Vec<(char, Estilo)>;

/// As oito cores dos códigos 30 a 37. A primeira é o preto, que não se leria num fundo escuro.
const BASICAS: [Cor; 8] = [
    Cor::Cinza,
    Cor::Vermelho,
    Cor::Verde,
    Cor::Amarelo,
    Cor::Azul,
    Cor::Magenta,
    Cor::Ciano,
    Cor::Padrao,
];

/// Separa o texto em linhas. Os códigos de cor viram estilos, e os outros códigos somem.
pub(super) fn ler(texto: &str) -> Vec<Linha> {
    let mut linhas = Vec::new();
    let mut estilo = Estilo::default();
    for mut resto in texto.lines() {
        let mut linha = Linha::new();
        while let Some((antes, codigo)) = resto.split_once("\x1b[") {
            linha.extend(antes.chars().map(|letra| (letra, estilo)));
            // Um código acaba na primeira letra, e o de uma cor acaba em `m`.
            let fim = codigo.find(|letra: char| letra.is_ascii_alphabetic());
            let (numeros, depois) = codigo.split_at(fim.unwrap_or(codigo.len()));
            if depois.starts_with('m') {
                estilo = aplicar(numeros, estilo);
            }
            resto = depois.get(1..).unwrap_or_default();
        }
        linha.extend(resto.chars().map(|letra| (letra, estilo)));
        linhas.push(linha);
    }
    linhas
}

fn aplicar(numeros: &str, mut estilo: Estilo) -> Estilo {
    let mut numeros = numeros.split(';').map(|numero| numero.parse::<u8>().unwrap_or(0));
    while let Some(numero) = numeros.next() {
        match numero {
            0 => estilo = Estilo::default(),
            1 => estilo.negrito = true,
            2 => estilo.cor = Cor::Cinza,
            7 => estilo.invertido = true,
            22 => estilo.negrito = false,
            27 => estilo.invertido = false,
            30..=37 | 90..=97 => estilo.cor = BASICAS[usize::from(numero % 10)],
            38 => estilo.cor = cor_por_extenso(&mut numeros),
            39 => estilo.cor = Cor::Padrao,
            // Uma casa só tem uma cor. Se há uma de fundo, é ela que fica.
            41..=47 | 100..=107 => estilo = BASICAS[usize::from(numero % 10)].invertido(),
            48 => estilo = cor_por_extenso(&mut numeros).invertido(),
            49 => estilo = Estilo { negrito: estilo.negrito, ..Estilo::default() },
            _ => {}
        }
    }
    estilo
}

/// Lê `5;N`, uma cor da paleta de 256, ou `2;R;G;B`.
fn cor_por_extenso(numeros: &mut impl Iterator<Item = u8>) -> Cor {
    let mut proximo = || numeros.next().unwrap_or(0);
    if proximo() == 2 {
        return mais_parecida([proximo(), proximo(), proximo()]);
    }
    match proximo() {
        basica @ 0..16 => BASICAS[usize::from(basica % 8)],
        // Estas formam um cubo, com seis níveis de vermelho, de verde e de azul.
        indice @ 16..232 => mais_parecida([36, 6, 1].map(|peso| (indice - 16) / peso % 6 * 51)),
        232..250 => Cor::Cinza,
        _ => Cor::Padrao,
    }
}

/// A nossa cor que mais lembra esta mistura de vermelho, verde e azul.
fn mais_parecida(mistura: [u8; 3]) -> Cor {
    let [vermelho, verde, azul] = mistura.map(i32::from);
    let maior = vermelho.max(verde).max(azul);
    let forte = |quanto: i32| quanto * 4 >= maior * 3;
    match (forte(vermelho), forte(verde), forte(azul)) {
        (true, true, true) if maior < 180 => Cor::Cinza,
        (true, false, false) if verde * 3 > maior => Cor::Laranja,
        (r, g, b) => BASICAS[usize::from(r) + 2 * usize::from(g) + 4 * usize::from(b)],
    }
}
