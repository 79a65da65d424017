//! O mapa desenhado em texto, um glifo por casa.

use super::{ErroDeLeitura, Legenda, escolher_inicio};
use crate::{LADO_MAXIMO, MapaMasmorra, Planta, Pos, Tile};

pub(super) fn analisar(texto: &str, legenda: &Legenda) -> Result<Planta, ErroDeLeitura> {
    let (primeira, linhas) = recortar(texto)?;
    let largura = linhas.iter().map(|linha| linha.trim_end().chars().count()).max().unwrap_or(0);
    let mut mapa = MapaMasmorra::new(largura as i32, linhas.len() as i32, Tile::Parede);
    let mut inicio: Option<Pos> = None;
    let mut criaturas = Vec::new();

    for (y, linha) in (0..).zip(&linhas) {
        // O que passa da largura é espaço de fim de linha; tabulações ali também são só sobra.
        let util = linha.trim_end_matches(|glifo: char| glifo.is_whitespace() && glifo != ' ');
        for (x, glifo) in (0..).zip(util.chars().take(largura)) {
            let pos = Pos::new(x, y);
            let erro = |mensagem: String| {
                ErroDeLeitura::new(mensagem).em(primeira + y as usize, x as usize + 1)
            };
            let tile = match legenda.traduzir(glifo).unwrap_or(glifo) {
                ' ' => Tile::Parede,
                '@' => {
                    if let Some(outro) = inicio.replace(pos) {
                        let (linha, coluna) = (primeira + outro.y as usize, outro.x + 1);
                        return Err(erro(format!(
                            "há dois '@' (o outro está na linha {linha}, coluna {coluna}); deixe \
                             só um"
                        )));
                    }
                    Tile::Chao
                }
                letra @ 'A'..='Z' => {
                    criaturas.push((letra, pos));
                    Tile::Chao
                }
                outro => Tile::do_glifo(outro).ok_or_else(|| erro(explicar(glifo)))?,
            };
            mapa.definir_tile(pos, tile);
        }
    }
    let inicio = inicio.map_or_else(|| escolher_inicio(&mapa, &criaturas), Ok)?;
    Ok(Planta { criaturas, ..Planta::new(mapa, inicio) })
}

/// As linhas do mapa, sem as vazias de antes e de depois, e o número da primeira no arquivo.
fn recortar(texto: &str) -> Result<(usize, Vec<&str>), ErroDeLeitura> {
    let limite = LADO_MAXIMO as usize;
    let primeira = 1 + texto.lines().take_while(|linha| linha.trim().is_empty()).count();
    let altura = texto.trim().lines().take(limite + 1).count();
    if altura == 0 {
        return Err(ErroDeLeitura::new("o arquivo está vazio; desenhe o mapa com '#' e '.'"));
    }
    if altura > limite {
        return Err(ErroDeLeitura::grande_demais().em(primeira + limite, 1));
    }
    let linhas: Vec<&str> = texto.lines().skip(primeira - 1).take(altura).collect();
    match linhas.iter().position(|linha| linha.trim_end().chars().count() > limite) {
        Some(indice) => Err(ErroDeLeitura::grande_demais().em(primeira + indice, limite + 1)),
        None => Ok((primeira, linhas)),
    }
}

fn explicar(glifo: char) -> String {
    if glifo == '\t' {
        return "uma tabulação não tem largura certa; troque-a por espaços, ou apague-a se só \
                separa células de planilha"
            .into();
    }
    let conserto = match glifo {
        ',' | ';' | '"' => "se só separa células de planilha, apague-o; senão, diga",
        _ => "diga",
    };
    let visivel = glifo.escape_debug();
    format!(
        "{glifo:?} não é um glifo de mapa; {conserto} o que ele é com --legenda '{visivel}=#' \
         (parede) ou '{visivel}=.' (chão)"
    )
}
