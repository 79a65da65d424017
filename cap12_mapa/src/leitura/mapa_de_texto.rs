//! O mapa desenhado em texto, um glifo por casa.

use super::inicio::escolher_inicio;
use super::{ErroDeLeitura, Legenda};
use crate::{LADO_MAXIMO, MapaMasmorra, Planta, Pos, Tile};

pub(super) fn analisar(
    texto: &str,
    legenda: &Legenda,
    avisos: &mut Vec<String>,
) -> Result<Planta, ErroDeLeitura> {
    let (primeira, linhas) = recortar(texto, legenda, avisos)?;
    let largura = linhas.iter().map(|linha| linha.trim_end().chars().count()).max().unwrap_or(0);
    let mut mapa = MapaMasmorra::new(largura as i32, linhas.len() as i32, Tile::Parede);
    let mut inicio: Option<Pos> = None;
    let mut criaturas = Vec::new();
    let mut marcas = Vec::new();

    for (y, linha) in (0..).zip(&linhas) {
        let na_ponta = y == 0 || y == mapa.altura() - 1;
        if na_ponta && parece_titulo(linha, legenda) {
            avisos.push(format!(
                "a linha {} foi lida como parte do mapa, com uma criatura por maiúscula; se é um \
                 título, comece-a com ';'",
                primeira + y as usize
            ));
        }
        // O que passa da largura é espaço de fim de linha; tabulações ali também são só sobra.
        let util = linha.trim_end_matches(|glifo: char| glifo.is_whitespace() && glifo != ' ');
        for (x, glifo) in (0..).zip(util.chars().take(largura)) {
            let pos = Pos::new(x, y);
            let erro = |mensagem: String| {
                ErroDeLeitura::new(mensagem).em(primeira + y as usize, x as usize + 1)
            };
            if glifo == char::REPLACEMENT_CHARACTER {
                return Err(ErroDeLeitura::ilegivel().em(primeira + y as usize, x as usize + 1));
            }
            let tile = match legenda.traduzir(glifo).unwrap_or(glifo) {
                ' ' => Tile::Parede,
                '@' => {
                    if let Some(outro) = inicio.replace(pos) {
                        let linha = primeira + outro.y as usize;
                        let coluna = outro.x + 1;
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
                marca if legenda.eh_marca(marca) => {
                    marcas.push((marca, pos));
                    Tile::Chao
                }
                outro => Tile::do_glifo(outro).ok_or_else(|| {
                    if na_ponta && parece_cabecalho(linha, &linhas, largura) {
                        erro(format!(
                            "se a linha {} traz medidas ou um título, comece-a com ';'; se é do \
                             mapa, diga com --legenda o que é cada glifo dela",
                            primeira + y as usize
                        ))
                    } else {
                        erro(explicar(glifo, linha))
                    }
                })?,
            };
            mapa.definir_tile(pos, tile);
        }
    }
    if legenda.traduzir(' ').is_none()
        && let Some((x, y)) = espaco_cercado(&linhas, largura)
    {
        avisos.push(format!(
            "os espaços de dentro do mapa, como o da linha {}, coluna {}, foram lidos como rocha; \
             se são chão, use --legenda ' =.'",
            primeira + y,
            x + 1
        ));
    }
    let inicio = inicio.map_or_else(|| escolher_inicio(&mapa, &criaturas), Ok)?;
    Ok(Planta { criaturas, marcas, ..Planta::new(mapa, inicio) })
}

/// Se a linha tem uma palavra: três letras seguidas, que a legenda não explica.
fn parece_titulo(linha: &str, legenda: &Legenda) -> bool {
    let mut palavras =
        linha.split(|glifo: char| !glifo.is_alphabetic() || legenda.traduzir(glifo).is_some());
    palavras.any(|palavra| palavra.chars().count() >= 3)
}

/// Se a linha, como `3 7`, tem números e destoa das outras. Num mapa de algarismos, não destoa.
fn parece_cabecalho(linha: &str, linhas: &[&str], largura: usize) -> bool {
    let tem_numero = |linha: &str| linha.contains(|glifo: char| glifo.is_ascii_digit());
    let eh_a_unica = || linhas.iter().filter(|outra| tem_numero(outra)).count() == 1;
    let destoa = || linha.trim_end().chars().count() != largura || eh_a_unica();
    linhas.len() > 1 && tem_numero(linha) && !linha.contains(['#', '.', '@']) && destoa()
}

/// A coluna e a linha de um espaço que tem algum desenho à esquerda, à direita, acima e abaixo.
fn espaco_cercado(linhas: &[&str], largura: usize) -> Option<(usize, usize)> {
    if !linhas.iter().any(|linha| linha.trim().contains(' ')) {
        return None;
    }
    let mut tem_teto = vec![false; largura];
    let mut espacos = vec![None; largura];
    for (y, linha) in linhas.iter().enumerate() {
        for (x, glifo) in linha.trim_end().chars().enumerate().skip_while(|par| par.1 == ' ') {
            match (glifo, espacos[x]) {
                (' ', None) if tem_teto[x] => espacos[x] = Some((x, y)),
                (' ', _) => {}
                (_, None) => tem_teto[x] = true,
                (_, cercado) => return cercado,
            }
        }
    }
    None
}

/// As linhas do mapa, sem as vazias e os comentários de antes e de depois, e o número da primeira
/// no arquivo.
fn recortar<'a>(
    texto: &'a str,
    legenda: &Legenda,
    avisos: &mut Vec<String>,
) -> Result<(usize, Vec<&'a str>), ErroDeLeitura> {
    let limite = LADO_MAXIMO as usize;
    let eh_comentario = |linha: &str| {
        [(";", ';'), ("//", '/')].iter().any(|&(marca, glifo)| {
            linha.trim_start().starts_with(marca) && legenda.traduzir(glifo).is_none()
        })
    };
    let de_fora = |linha: &&str| linha.trim().is_empty() || eh_comentario(linha);
    let primeira = 1 + texto.lines().take_while(de_fora).count();
    let ultima = texto.lines().count() - texto.lines().rev().take_while(de_fora).count();
    let altura = (ultima + 1).saturating_sub(primeira);
    if texto.lines().take(primeira - 1).any(eh_comentario) {
        avisos.push(format!("os comentários antes da linha {primeira} foram pulados"));
    }
    if texto.lines().skip(ultima).any(eh_comentario) {
        avisos.push(format!("os comentários depois da linha {ultima} foram pulados"));
    }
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

fn explicar(glifo: char, linha: &str) -> String {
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
    let se_for_titulo = if parece_titulo(linha, &Legenda::default()) {
        "; se a linha é um título, deixe-a antes do mapa e comece-a com ';'"
    } else {
        ""
    };
    format!(
        "{glifo:?} não é um glifo de mapa; {conserto} o que ele é com --legenda '{visivel}=#' \
         (parede) ou '{visivel}=.' (chão){se_for_titulo}"
    )
}
