//! Segundo passo da leitura de uma grade: de cada linha, os seus números.

use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{Grade, LADO_MAXIMO, Pos, Tamanho};

use super::linhas::{Linhas, separar, uniformizar};
use super::{apontar, citar, vazio_presumido};
use crate::{IdTile, TileMap};

#[derive(Clone, Copy)]
enum Separador {
    Sinal(char),
    Espacos,
    /// Dígitos colados, um por tile.
    Nenhum,
}

impl Separador {
    /// A primeira linha decide por todas.
    fn descobrir(linhas: &Linhas) -> Self {
        let primeira = despir(linhas.trechos[0].trim_end_matches([',', ';', ' ', '\t']));
        match [';', ',', '\t'].into_iter().find(|&sinal| primeira.contains(sinal)) {
            Some(sinal) => Self::Sinal(sinal),
            None if primeira.contains(' ') => Self::Espacos,
            None if linhas.entre_colchetes
                || linhas.trechos.iter().any(|linha| linha.contains('-')) =>
            {
                Self::Sinal(',')
            }
            None => Self::Nenhum,
        }
    }

    /// As células da linha, até uma além do limite, sem os separadores que sobram no fim.
    fn dividir(self, linha: &str) -> Vec<&str> {
        let linha =
            linha.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
        let limite = LADO_MAXIMO as usize + 1;
        match self {
            Self::Sinal(sinal) => linha.split(sinal).take(limite).map(despir).collect(),
            Self::Espacos => linha.split_whitespace().take(limite).map(despir).collect(),
            Self::Nenhum => despir(linha).split_inclusive(|_| true).take(limite).collect(),
        }
    }
}

fn despir(celula: &str) -> &str {
    celula.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
}

/// Por `3`, o pandas escreve `3.0`, e o NumPy, `3.0e+00`. Já `3.000` pode ser três mil, e é
/// recusado.
fn numero(celula: &str) -> Option<IdTile> {
    let inteiro =
        || [".0", ",0", ".00", ",00", "."].iter().find_map(|zeros| celula.strip_suffix(zeros));
    let cientifico = || {
        let valor: f64 = celula.contains(['e', 'E']).then(|| celula.parse().ok())??;
        Some(valor as IdTile).filter(|&tile| f64::from(tile) == valor)
    };
    celula.parse().ok().or_else(|| inteiro()?.parse().ok()).or_else(cientifico)
}

pub(super) fn analisar(original: &str, vazio: Option<IdTile>) -> Result<TileMap, ErroDeLeitura> {
    let texto = uniformizar(original);
    let linhas = separar(&texto)?;
    let separador = Separador::descobrir(&linhas);
    let largura = separador.dividir(linhas.trechos[0]).len();
    if largura > LADO_MAXIMO as usize {
        return Err(apontar(ErroDeLeitura::grande_demais(), &texto, linhas.trechos[0]));
    }

    // Uma linha de tiles com um erro de digitação não pode passar por título e sumir.
    for celulas in linhas.titulo.lines().map(|linha| separador.dividir(linha)) {
        if parecem_tiles(&celulas, largura) {
            celulas.into_iter().try_for_each(|celula| ler(celula, &texto).map(drop))?;
        }
    }

    let mut tiles = Grade::new(Tamanho::new(largura as i32, linhas.trechos.len() as i32), 0);
    for (y, linha) in (0..).zip(&linhas.trechos) {
        let celulas = separador.dividir(linha);
        for (x, celula) in (0..).zip(&celulas) {
            tiles.definir(Pos::new(x, y), ler(celula, &texto)?);
        }
        if celulas.len() != largura || largura == 0 {
            let causa =
                format!("a primeira linha tem largura {largura}, e esta, {}", celulas.len());
            let onde = celulas.get(largura).copied().unwrap_or(&linha[linha.trim_end().len()..]);
            let erro = ErroDeLeitura::new(format!("{causa}; deixe todas iguais"));
            return Err(apontar(erro, &texto, onde));
        }
    }
    let vazio = vazio.or(vazio_declarado(original)).unwrap_or_else(|| vazio_presumido(&tiles));
    Ok(TileMap::da_grade(tiles, vazio))
}

/// O tile de uma célula, que é uma fatia de `texto`.
fn ler(celula: &str, texto: &str) -> Result<IdTile, ErroDeLeitura> {
    numero(celula).ok_or_else(|| {
        let queixa = if celula.is_empty() {
            "há uma célula vazia; escreva nela o número do tile vazio".into()
        } else {
            let conserto = "use inteiros, sempre com o mesmo separador";
            format!("{} não é um número de tile; {conserto}", citar(celula))
        };
        apontar(ErroDeLeitura::new(queixa), texto, celula)
    })
}

/// Se a maioria das células são números; ou a metade, numa linha da largura do mapa.
fn parecem_tiles(celulas: &[&str], largura: usize) -> bool {
    let numeros = celulas.iter().filter(|celula| numero(celula).is_some()).count();
    numeros * 2 > celulas.len() || (numeros * 2 == celulas.len() && celulas.len() == largura)
}

fn vazio_declarado(texto: &str) -> Option<IdTile> {
    numero(texto.lines().next()?.strip_prefix("# vazio=")?.trim())
}
