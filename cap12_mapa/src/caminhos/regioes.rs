//! As regiões de um mapa: grupos de casas que se alcançam umas às outras.

use crate::{Grade, MapaMasmorra, Pos};

/// As casas da maior região andável, a começar pela primeira em ordem de leitura.
pub(crate) fn maior_regiao(mapa: &MapaMasmorra) -> Vec<Pos> {
    let mut vistas = Grade::new(mapa.area().tamanho(), false);
    let mut maior = Vec::new();
    for semente in mapa.passaveis() {
        if vistas.em(semente) == Some(true) {
            continue;
        }
        vistas.definir(semente, true);
        let mut regiao = vec![semente];
        let mut vez = 0;
        while let Some(&pos) = regiao.get(vez) {
            vez += 1;
            for vizinha in pos.vizinhas() {
                if vistas.em(vizinha) == Some(false) && mapa.eh_passavel(vizinha) {
                    vistas.definir(vizinha, true);
                    regiao.push(vizinha);
                }
            }
        }
        if regiao.len() > maior.len() {
            maior = regiao;
        }
    }
    maior
}
