//! Sem um destino não há o que estimar, e em vez do A* basta uma busca em largura.

use std::collections::VecDeque;

use crate::{Direcao, Grade, LADO_MAXIMO, MapaMasmorra, Pos, Retangulo};

const PRIMEIRO_ALCANCE: i32 = 10;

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
    // A busca precisa de uma grade. Num mapa enorme, criar a grade custaria mais que buscar.
    // Como a resposta costuma estar perto, tentamos primeiro numa janela pequena.
    let mut alcance = PRIMEIRO_ALCANCE;
    loop {
        let janela = Retangulo::ao_redor(origem, alcance).intersecao(mapa.area());
        let caminho = na_janela(janela, origem, |pos| mapa.eh_passavel(pos) && livre(pos), &serve);
        // Um caminho que saísse da janela teria mais de `alcance` passos.
        let eh_o_melhor = caminho.as_ref().is_some_and(|passos| passos.len() <= alcance as usize);
        if eh_o_melhor || janela == mapa.area() || alcance > LADO_MAXIMO {
            return caminho;
        }
        alcance *= 4;
    }
}

fn na_janela(
    janela: Retangulo,
    origem: Pos,
    livre: impl Fn(Pos) -> bool,
    serve: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    // O passo com que se chegou a cada casa, contada do canto da janela. A origem fica sem nenhum.
    let mut chegadas: Grade<Option<Direcao>> = Grade::new(janela.tamanho(), None);
    let canto = janela.canto();
    let mut fila = VecDeque::from([origem]);

    while let Some(mut pos) = fila.pop_front() {
        if serve(pos) {
            let mut caminho = Vec::new();
            while let Some(passo) = chegadas.em(pos - canto).flatten() {
                caminho.push(pos);
                pos = pos.vizinha(passo.oposta());
            }
            caminho.reverse();
            return Some(caminho);
        }
        for passo in Direcao::TODAS {
            let vizinha = pos.vizinha(passo);
            let inedita = matches!(chegadas.em(vizinha - canto), Some(None)) && vizinha != origem;
            if inedita && livre(vizinha) {
                chegadas.definir(vizinha - canto, Some(passo));
                fila.push_back(vizinha);
            }
        }
    }
    None
}
