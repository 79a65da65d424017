//! O formato dos mapas de referência da Moving AI (Sturtevant, 2012):
//!
//! ```text
//! type octile
//! height 1
//! width 4
//! map
//! @..T
//! ```

use super::inicio::escolher_inicio;
use super::{ErroDeLeitura, Legenda};
use crate::{LADO_MAXIMO, MapaMasmorra, Planta, Pos, Tile};

pub(super) fn tem_cabecalho(texto: &str) -> bool {
    // Só o começo: num mapa de texto, a primeira "palavra" pode ser o arquivo inteiro.
    let comeco: String = texto.trim_start().chars().take(200).collect();
    comeco.to_lowercase().split_whitespace().take(2).eq(["type", "octile"])
}

pub(super) fn analisar(texto: &str, legenda: &Legenda) -> Result<Planta, ErroDeLeitura> {
    let mut linhas =
        (1..).zip(texto.lines().map(str::trim)).filter(|(_, linha)| !linha.is_empty()).skip(1);
    let (largura, altura) = ler_cabecalho(&mut linhas)?;
    let mut mapa = MapaMasmorra::new(largura, altura, Tile::Parede);
    let mut agua = Vec::new();

    for y in 0..altura {
        let Some((numero, linha)) = linhas.next() else {
            let causa = format!("o cabeçalho promete {altura} linhas e o arquivo acaba com {y}");
            let queixa = format!("{causa}; corrija \"height\" ou baixe o mapa de novo");
            return Err(ErroDeLeitura::new(queixa).em(texto.lines().count() + 1, 1));
        };
        if let Some(x) = linha.chars().position(|glifo| glifo == char::REPLACEMENT_CHARACTER) {
            return Err(ErroDeLeitura::ilegivel().em(numero, x + 1));
        }
        let colunas = linha.chars().count();
        if colunas != largura as usize {
            let causa = format!("a linha tem {colunas} casas e o cabeçalho promete {largura}");
            let queixa = format!("{causa}; corrija a linha ou \"width\"");
            return Err(ErroDeLeitura::new(queixa).em(numero, colunas.min(largura as usize) + 1));
        }
        for (x, glifo) in (0..).zip(linha.chars()) {
            let tile = terreno(glifo, legenda).map_err(|erro| erro.em(numero, x as usize + 1))?;
            mapa.definir_tile(Pos::new(x, y), tile);
            if legenda.traduzir(glifo).unwrap_or(glifo) == 'W' {
                agua.push(Pos::new(x, y));
            }
        }
    }
    if let Some((numero, _)) = linhas.next() {
        let causa = format!(
            "o cabeçalho promete só {altura} linhas; apague as que sobram ou corrija \"height\""
        );
        return Err(ErroDeLeitura::new(causa).em(numero, 1));
    }
    let inicio = escolher_inicio(&mapa, &[])?;
    Ok(Planta { agua, ..Planta::new(mapa, inicio) })
}

fn terreno(glifo: char, legenda: &Legenda) -> Result<Tile, ErroDeLeitura> {
    let traduzido = legenda.traduzir(glifo);
    match (traduzido.and_then(Tile::do_glifo), traduzido.unwrap_or(glifo)) {
        (Some(tile), _) => Ok(tile),
        (None, '.' | 'G' | 'S') => Ok(Tile::Chao),
        (None, '@' | 'O' | 'T' | 'W') => Ok(Tile::Parede),
        (None, _) => Err(ErroDeLeitura::new(format!(
            "{glifo:?} não é um terreno Moving AI (. G S @ O T W); diga o que ele é com \
             --legenda '{0}=@' (parede) ou '{0}=.' (chão)",
            glifo.escape_debug()
        ))),
    }
}

fn ler_cabecalho<'a>(
    linhas: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(i32, i32), ErroDeLeitura> {
    let malfeito = || {
        ErroDeLeitura::new(
            "o cabeçalho Moving AI deve ter \"height N\", \"width N\" e \"map\", um por linha, \
             com N a partir de 1",
        )
    };
    let mut largura = None;
    let mut altura = None;
    for (numero, linha) in linhas {
        let (chave, valor) = linha.split_once(char::is_whitespace).unwrap_or((linha, ""));
        let medida = match chave.to_ascii_lowercase().as_str() {
            "map" => return largura.zip(altura).ok_or_else(|| malfeito().em(numero, 1)),
            "width" if largura.is_none() => &mut largura,
            "height" if altura.is_none() => &mut altura,
            _ => return Err(malfeito().em(numero, 1)),
        };
        let coluna = chave.len() + 2;
        *medida = match valor.trim().parse::<u128>() {
            Ok(lado) if lado > LADO_MAXIMO as u128 => {
                return Err(ErroDeLeitura::grande_demais().em(numero, coluna));
            }
            Ok(lado @ 1..) => Some(lado as i32),
            _ => return Err(malfeito().em(numero, coluna)),
        };
    }
    Err(malfeito())
}
