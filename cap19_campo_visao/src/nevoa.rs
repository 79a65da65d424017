//! A névoa de guerra: cada estado de uma casa tem a sua aparência.

use cap12_mapa::{Cor, MapaMasmorra, Pos, Retangulo, TelaAscii, Tile};

use crate::{CampoVisao, Visibilidade};

/// Como fica um glifo quando é só lembrança.
pub fn esfumacar(glifo: char) -> char {
    match glifo {
        '#' => '░',
        '.' => '·',
        '>' => '┐',
        '<' => '┌',
        _ => glifo.to_ascii_lowercase(),
    }
}

fn aparencia(tile: Tile, visibilidade: Visibilidade) -> Option<(char, Cor)> {
    match visibilidade {
        Visibilidade::Visivel => Some((tile.glifo(), Cor::do_tile(tile))),
        // Uma escada lembrada continua importando, e por isso não perde a cor.
        Visibilidade::Explorado if tile == Tile::EscadaDesce => {
            Some((esfumacar(tile.glifo()), Cor::do_tile(tile)))
        }
        Visibilidade::Explorado => Some((esfumacar(tile.glifo()), Cor::Cinza)),
        Visibilidade::Desconhecido => None,
    }
}

/// O mapa inteiro como o herói o conhece, uma linha de texto por linha do mapa.
#[doc(alias = "paraStringComFOV")]
pub fn para_string_com_fov(mapa: &MapaMasmorra, campo: &CampoVisao) -> String {
    mapa.area().desenho(|pos| {
        aparencia(mapa.tile_em(pos), campo.visibilidade(pos)).map_or(' ', |(glifo, _)| glifo)
    })
}

/// Desenha a parte do mapa que cabe na tela, com a casa `canto` no canto superior esquerdo.
pub fn desenhar_com_nevoa(
    tela: &mut TelaAscii,
    mapa: &MapaMasmorra,
    canto: Pos,
    visibilidade: impl Fn(Pos) -> Visibilidade,
) {
    let janela = Retangulo { x: canto.x, y: canto.y, ..tela.area() };
    for pos in janela.intersecao(mapa.area()).posicoes() {
        if let Some((glifo, cor)) = aparencia(mapa.tile_em(pos), visibilidade(pos)) {
            tela.desenhar_char(pos - canto, glifo, cor);
        }
    }
}
