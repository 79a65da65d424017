//! Onde o herói começa, num mapa que não diz.

use super::ErroDeLeitura;
use crate::caminhos::maior_regiao;
use crate::{MapaMasmorra, Pos, Tile};

/// Sem `@`, o herói começa no primeiro chão desocupado da maior região.
pub(super) fn escolher_inicio(
    mapa: &MapaMasmorra,
    criaturas: &[(char, Pos)],
) -> Result<Pos, ErroDeLeitura> {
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
