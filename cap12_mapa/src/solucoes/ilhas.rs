//! Desafio 18.5: ilhas de chão.
//!
//! Cada busca em largura marca uma região inteira. Logo, há tantas regiões quantas forem as vezes
//! em que se topa com uma casa ainda sem marca.

use std::collections::VecDeque;

use crate::{Grade, MapaMasmorra};

/// Quantas regiões o mapa tem.
#[doc(alias = "contarRegioesDesconexas")]
pub fn contar_regioes_desconexas(mapa: &MapaMasmorra) -> usize {
    let mut vistas = Grade::new(mapa.area().tamanho(), false);
    let mut regioes = 0;
    for inicio in mapa.passaveis() {
        if vistas.em(inicio) == Some(true) {
            continue;
        }
        regioes += 1;
        vistas.definir(inicio, true);
        let mut fila = VecDeque::from([inicio]);
        while let Some(pos) = fila.pop_front() {
            for vizinha in pos.vizinhas() {
                // A casa é marcada assim que entra na fila. Por isso nunca entra duas vezes.
                if mapa.eh_passavel(vizinha) && vistas.em(vizinha) == Some(false) {
                    vistas.definir(vizinha, true);
                    fila.push_back(vizinha);
                }
            }
        }
    }
    regioes
}

/// Se o mapa serve para jogar.
pub fn eh_valido(mapa: &MapaMasmorra) -> bool {
    contar_regioes_desconexas(mapa) == 1
}

/// O primeiro mapa válido que `gerar` der.
pub fn gerar_valido(
    tentativas: usize,
    gerar: &mut dyn FnMut() -> MapaMasmorra,
) -> Option<MapaMasmorra> {
    for _ in 0..tentativas {
        let mapa = gerar();
        if eh_valido(&mapa) {
            return Some(mapa);
        }
    }
    None
}
