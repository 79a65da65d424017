//! Sem um destino não há o que estimar, e em vez do A* basta uma busca em largura.

use std::collections::VecDeque;

use crate::{Direcao, Grade, MapaMasmorra, Pos};

/// O caminho, só por casas `livre`s, até a mais próxima que `serve`; sem a origem e com o destino.
///
/// ```
/// use cap12_mapa::{Planta, Pos, Tile, caminhos::ate_a_mais_proxima};
///
/// let Planta { mapa, inicio, .. } = Planta::de_texto("+..@.+")?;
/// let eh_porta = |pos| mapa.tile_em(pos) == Tile::Porta;
/// let caminho = ate_a_mais_proxima(&mapa, inicio, |_| true, eh_porta);
/// assert_eq!(caminho, Some(vec![Pos::new(4, 0), Pos::new(5, 0)]));
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
pub fn ate_a_mais_proxima(
    mapa: &MapaMasmorra,
    origem: Pos,
    livre: impl Fn(Pos) -> bool,
    serve: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    // O passo com que se chegou a cada casa. A origem fica sem nenhum.
    let mut chegadas: Grade<Option<Direcao>> = Grade::new(mapa.area().tamanho(), None);
    let mut fila = VecDeque::from([origem]);

    while let Some(mut pos) = fila.pop_front() {
        if serve(pos) {
            let mut caminho = Vec::new();
            while let Some(passo) = chegadas.em(pos).flatten() {
                caminho.push(pos);
                pos = pos.vizinha(passo.oposta());
            }
            caminho.reverse();
            return Some(caminho);
        }
        for passo in Direcao::TODAS {
            let vizinha = pos.vizinha(passo);
            let inedita = matches!(chegadas.em(vizinha), Some(None)) && vizinha != origem;
            if inedita && mapa.eh_passavel(vizinha) && livre(vizinha) {
                chegadas.definir(vizinha, Some(passo));
                fila.push_back(vizinha);
            }
        }
    }
    None
}
