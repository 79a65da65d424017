//! Desafio 19.5: criaturas pressentidas, e uma que se aproxima pelo escuro.

use cap12_mapa::caminhos::mais_barato;
use cap12_mapa::{MapaMasmorra, Pos, Retangulo};

use crate::CampoVisao;

const ALCANCE_DO_PRESSENTIMENTO: i32 = 3;
/// Sem um limite, a busca varreria todo o escuro do andar antes de aceitar um passo na luz.
const ALCANCE_DA_VOLTA: i32 = 12;

/// O que desenhar na casa de uma criatura.
pub fn glifo_da_criatura(letra: char, pos: Pos, heroi: Pos, campo: &CampoVisao) -> Option<char> {
    if campo.esta_visivel(pos) {
        Some(letra)
    } else if pos.distancia(heroi) <= ALCANCE_DO_PRESSENTIMENTO {
        Some('?')
    } else {
        None
    }
}

/// Para onde vai o flanqueador que está em `pos`. `campo` é o que o herói vê.
pub fn passo_do_flanqueador(
    pos: Pos,
    heroi: Pos,
    campo: &CampoVisao,
    mapa: &MapaMasmorra,
) -> Option<Pos> {
    if pos.distancia(heroi) <= 1 {
        return None;
    }
    let arredores = Retangulo::ao_redor(heroi, ALCANCE_DA_VOLTA);
    let preco = |casa| {
        if !arredores.contem(casa) {
            None
        } else if campo.esta_visivel(casa) {
            // Uma casa vista custa mais que a maior volta possível pelo escuro.
            Some(arredores.casas() as u32)
        } else {
            Some(1)
        }
    };
    match mais_barato(mapa, pos, heroi, preco) {
        Some(caminho) => caminho.first().copied(),
        None => mapa.caminho_para_pos(pos, heroi),
    }
}
