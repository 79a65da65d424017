//! Uma partida sorteada que falha é comprida. Antes de mostrá-la, tiramos dela o que não faz falta.

use tutor::{Conferencia, Executavel, Queixa};

use crate::cena::Roteiro;

/// Cada tentativa roda os dois programas, e o leitor está esperando.
const TENTATIVAS: usize = 120;

/// A queixa da menor cena que ainda falha.
pub fn encolher(
    jogo: &Executavel,
    mut cena: Roteiro,
    mut queixa: Queixa,
    conferir: impl Fn(&Roteiro) -> Conferencia,
) -> Queixa {
    let mut vez = 0;
    let mut encolheu = false;
    for _ in 0..TENTATIVAS {
        // Com um programa que trava, cada tentativa custaria um prazo inteiro.
        if jogo.ja_travou() {
            break;
        }
        let Some(menor) = menores(&cena).into_iter().nth(vez) else {
            if !encolheu {
                break;
            }
            vez = 0;
            encolheu = false;
            continue;
        };
        match conferir(&menor) {
            Ok(()) => vez += 1,
            Err(outra) => {
                cena = menor;
                queixa = outra;
                encolheu = true;
            }
        }
    }
    queixa
}

/// As cenas um pouco menores que esta, a começar pelas que cortam mais.
fn menores(cena: &Roteiro) -> Vec<Roteiro> {
    let mut menores = Vec::new();
    let mapa = cena.mapa.as_deref().unwrap_or_default();
    let com_mapa = |mapa: String| Roteiro { mapa: Some(mapa), ..cena.clone() };
    for tamanho in [16, 4] {
        menores.extend(sem_um_trecho(cena, tamanho));
    }
    let linhas = Vec::from_iter(mapa.lines());
    for x in (1..linhas[0].len() - 1).rev() {
        let sem_a_coluna =
            linhas.iter().map(|linha| format!("{}{}\n", &linha[..x], &linha[x + 1..]));
        menores.push(com_mapa(sem_a_coluna.collect()));
    }
    for (onde, _) in mapa.match_indices(|letra| !"#.@\n".contains(letra)) {
        menores.push(com_mapa(format!("{}.{}", &mapa[..onde], &mapa[onde + 1..])));
    }
    menores.extend(sem_um_trecho(cena, 1));
    menores.retain(|menor| menor.mapa.as_ref().is_some_and(|mapa| mapa.contains('@')));
    menores
}

/// A cena sem cada um dos trechos de teclas deste tamanho, do último ao primeiro.
fn sem_um_trecho(cena: &Roteiro, tamanho: usize) -> Vec<Roteiro> {
    let teclas = &cena.teclas;
    let fins = (tamanho..=teclas.len()).rev().step_by(tamanho);
    fins.map(|fim| cena.com_teclas(format!("{}{}", &teclas[..fim - tamanho], &teclas[fim..])))
        .collect()
}
