//! Mapas que vêm de arquivos. Um arquivo comum dá o mesmo resultado que um impecável; um ambíguo dá
//! um erro com linha, coluna e conserto.

mod arquivo;
mod erro;
mod legenda;
mod mapa_de_texto;
mod moving_ai;
#[cfg(target_family = "wasm")]
mod oferecidos;

use std::path::Path;

pub use arquivo::{decodificar, ler_arquivo};
pub use erro::{ErroDeLeitura, Lugar};
pub use legenda::Legenda;
#[cfg(target_family = "wasm")]
pub use oferecidos::oferecer_arquivo;

use crate::caminhos::maior_regiao;
use crate::{MapaMasmorra, Planta, Pos, Tile};

/// Lê um arquivo de mapa.
pub fn ler_planta(caminho: &Path, legenda: &Legenda) -> Result<Planta, ErroDeLeitura> {
    ler_arquivo(caminho, |texto| analisar_planta(texto, legenda))
}

/// Lê um mapa de texto ou, se houver o cabeçalho dele, um mapa Moving AI.
pub fn analisar_planta(texto: &str, legenda: &Legenda) -> Result<Planta, ErroDeLeitura> {
    if moving_ai::tem_cabecalho(texto) {
        moving_ai::analisar(texto, legenda)
    } else {
        mapa_de_texto::analisar(texto, legenda)
    }
}

/// Sem `@`, o herói começa no primeiro chão desocupado da maior região.
fn escolher_inicio(mapa: &MapaMasmorra, criaturas: &[(char, Pos)]) -> Result<Pos, ErroDeLeitura> {
    // As criaturas vêm em ordem de leitura, o que permite a busca binária.
    let livre =
        |pos: &Pos| criaturas.binary_search_by_key(&(pos.y, pos.x), |(_, c)| (c.y, c.x)).is_err();
    let candidatas = || maior_regiao(mapa).into_iter().chain(mapa.passaveis()).filter(livre);
    let no_chao = candidatas().find(|&pos| mapa.tile_em(pos) == Tile::Chao);
    no_chao.or_else(|| candidatas().next()).ok_or_else(|| {
        ErroDeLeitura::new(
            "o mapa não tem chão livre para o herói; desenhe o chão com '.' ou, se ele é feito de \
             espaços, use --legenda ' =.'",
        )
    })
}
