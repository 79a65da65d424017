//! Uma tela, na forma em que a página a desenha: linhas feitas de trechos com o mesmo estilo.

use cap12_mapa::{Estilo, Pos, TelaAscii};
use serde::Serialize;

#[derive(Serialize)]
pub struct Quadro {
    colunas: i32,
    linhas: Vec<Vec<Trecho>>,
    /// O passo do visor, e quantos há.
    passos: Option<(usize, usize)>,
}

/// O texto e as classes de CSS.
#[derive(Serialize)]
struct Trecho(String, String);

impl Quadro {
    pub fn new(tela: &TelaAscii, passos: Option<(usize, usize)>) -> Self {
        let linhas = (0..tela.tamanho().altura).map(|y| trechos(tela, y)).collect();
        Self { colunas: tela.tamanho().largura, linhas, passos }
    }
}

fn trechos(tela: &TelaAscii, y: i32) -> Vec<Trecho> {
    let mut trechos: Vec<Trecho> = Vec::new();
    let mut anterior = None;
    for celula in (0..tela.tamanho().largura).filter_map(|x| tela.celula(Pos::new(x, y))) {
        // Fora do alfabeto latino, o glifo pode vir de outra fonte, com outra largura. Sozinho num
        // trecho, ele recebe do CSS a largura certa.
        let avulso = celula.glifo > Some('ÿ');
        match (celula.glifo, trechos.last_mut()) {
            (None, Some(Trecho(_, classes))) => classes.push_str(" largo"),
            (Some(_), Some(Trecho(texto, _))) if !avulso && anterior == Some(celula.estilo) => {
                texto.push_str(&celula.to_string())
            }
            _ => trechos.push(Trecho(celula.to_string(), classes(celula.estilo, avulso))),
        }
        anterior = (!avulso && celula.glifo.is_some()).then_some(celula.estilo);
    }
    trechos
}

fn classes(estilo: Estilo, avulso: bool) -> String {
    let mut classes = format!("{:?}", estilo.cor).to_lowercase();
    for (tem, classe) in
        [(estilo.negrito, " negrito"), (estilo.invertido, " invertido"), (avulso, " avulso")]
    {
        if tem {
            classes.push_str(classe);
        }
    }
    classes
}
