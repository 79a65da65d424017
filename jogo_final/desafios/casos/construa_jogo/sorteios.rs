//! Os tipos de partida sorteada. Cada tipo provoca encontros que são raros nos outros.

use cap12_mapa::Sorte;

use crate::cena::{Roteiro, em};

/// Sorteia uma partida, só com o que já existe no passo.
pub type Sorteio = fn(usize, &mut Sorte) -> Roteiro;

/// O que cada passo põe no corredor. Antes do 10, as criaturas não somam XP bastante para um nível.
const LETRAS: &[(usize, &str)] = &[(6, "zz"), (7, "l"), (8, "$!!/"), (9, "$$&&"), (10, "zzz!R")];
/// As teclas de cada passo. As repetidas saem mais vezes.
const TECLAS: &[(usize, &str)] = &[(2, "ddddddddddaaws."), (8, "11123"), (9, "ccv"), (11, "uuu")];
const TECLAS_POR_PARTIDA: usize = 70;
const BANCAS: usize = 6;

fn ate(passo: usize, tabela: &[(usize, &str)]) -> String {
    tabela.iter().filter(|(desde, _)| *desde <= passo).map(|(_, texto)| *texto).collect()
}

pub fn letras_ate(passo: usize) -> String {
    ate(passo, LETRAS)
}

pub fn teclas_ate(passo: usize) -> String {
    ate(passo, TECLAS)
}

fn embaralhadas(letras: &str, sorte: &mut Sorte) -> Vec<char> {
    let mut letras = Vec::from_iter(letras.chars());
    sorte.embaralhar(&mut letras);
    letras
}

fn sortear_teclas(possiveis: &str, quantas: usize, sorte: &mut Sorte) -> String {
    let possiveis = Vec::from_iter(possiveis.chars());
    String::from_iter((0..quantas).filter_map(|_| sorte.escolher(&possiveis)))
}

/// Um corredor com nichos, para que o herói esbarre em tudo:
///
/// ```text
/// ###.####.###.###
/// #@/.!z$&.$.l.z.#
/// ##.##.##.#######
/// ```
pub fn corredor(passo: usize, sorte: &mut Sorte) -> Roteiro {
    let mut corredor = embaralhadas(&format!("{}.....", letras_ate(passo)), sorte);
    // O rei espera no fim. Mais perto, ele mataria o herói antes do primeiro nível.
    corredor.sort_by_key(|&letra| letra == 'R');
    let corredor = format!("#@{}.#", String::from_iter(corredor));
    let mut nichos = || {
        let casas = (2..corredor.len()).map(|_| if sorte.chance(20) { '.' } else { '#' });
        format!("#{}#", String::from_iter(casas))
    };
    let mapa = format!("{}\n{corredor}\n{}", nichos(), nichos());
    em(&mapa, &sortear_teclas(&teclas_ate(passo), TECLAS_POR_PARTIDA, sorte))
}

/// Uma sala pequena e lotada. A bolsa se enche, os itens se repetem, e o herói volta muitas vezes
/// às mesmas casas:
///
/// ```text
/// #/&$!#
/// #$@/&#
/// #&/z$#
/// ```
pub fn despensa(passo: usize, sorte: &mut Sorte) -> Roteiro {
    let itens = if sorte.chance(50) { "///!" } else { "//!!" };
    let resto = if passo >= 9 { "$$$&&&" } else { "$$z..." };
    let casas = embaralhadas(&format!("@z{itens}{resto}"), sorte);
    let linhas = casas.chunks(4).map(|linha| format!("#{}#\n", String::from_iter(linha)));
    let possiveis = ate(passo, &[(2, "wwwaaasssddd."), (8, "1123"), (9, "ccvv"), (11, "uuuu")]);
    em(&String::from_iter(linhas), &sortear_teclas(&possiveis, TECLAS_POR_PARTIDA / 2, sorte))
}

/// Uma fila de bancas. Em cada uma, o herói reabastece a bolsa, para, e usa ou negocia o que tem.
/// Os zumbis o ferem, para que as poções sirvam:
///
/// ```text
/// #@//!&/$/&!//&#
/// #####z#########
/// ```
pub fn feira(passo: usize, sorte: &mut Sorte) -> Roteiro {
    let parada = if passo >= 9 { "&" } else { "." };
    let possiveis = ate(passo, &[(8, "1123"), (9, "cvv")]);
    let mut rua = String::from("#@");
    let mut muro = String::from("##");
    let mut teclas = String::new();
    for _ in 0..BANCAS {
        rua += &sortear_teclas("///!!$", 3, sorte);
        rua += parada;
        muro += if sorte.chance(40) { "###z" } else { "####" };
        teclas += "dddd";
        teclas += &sortear_teclas(&possiveis, 4, sorte);
    }
    em(&format!("{rua}#\n{muro}#"), &teclas)
}

/// Um rodeio comprido. O lobo acorda do outro lado da parede, e passa por cima de cada coisa duas
/// vezes: na caça e na fuga. No fim, o herói recolhe o que pode e desce a escada.
///
/// ```text
/// #@.!..$./.&..>..#
/// ###############.#
/// #l..............#
/// ```
pub fn ferradura(passo: usize, sorte: &mut Sorte) -> Roteiro {
    let coisas = ate(passo, &[(2, "..........."), (8, "$!/"), (9, "&")]);
    let braco = format!("{}>..", String::from_iter(embaralhadas(&coisas, sorte)));
    let comprimento = braco.len();
    let parede = "#".repeat(comprimento);
    let chao = ".".repeat(comprimento);
    // O rei não foge, e por isso a partida dele acaba na luta.
    let cacador = if passo == 10 { 'R' } else { 'l' };
    let mapa = format!("#@{braco}#\n#{parede}.#\n#{cacador}{chao}#");

    let espera_a_caca = ".".repeat(2 * comprimento + 2);
    let espera_a_fuga = ".".repeat(comprimento);
    let ate_a_escada = "d".repeat(coisas.len() + 1);
    let teclas = format!("{espera_a_caca}dd{espera_a_fuga}{ate_a_escada}");
    em(&mapa, &teclas).com("--semente 1")
}
