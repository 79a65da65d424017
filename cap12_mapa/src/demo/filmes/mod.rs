//! Os algoritmos do capítulo, filmados para o visor.

mod a_estrela;
mod campo;
mod salas;

use super::visor::{Filmar, Problema, Visor};
use crate::Planta;

/// A parede em forma de C atrai o A* para um beco, de onde ele tem de sair.
const MAPA: &str = "
..............
..............
.....#####....
.........#....
.........#....
..@......#..>.
.........#....
.....#####....
..............
..##..........
..##.......##.";

const ALGORITMOS: &[(&str, Filmar)] =
    &[("A*", a_estrela::filmar), ("distâncias", campo::filmar), ("salas", salas::filmar)];

/// O visor do capítulo, na planta dada ou na nossa.
pub fn passo_a_passo(planta: Option<Planta>, semente: u64) -> Visor {
    let planta =
        planta.unwrap_or_else(|| Planta::de_texto(MAPA).expect("o mapa embutido é válido"));
    let explicacao = "As duas buscas fazem a mesma coisa: tiram uma casa da fronteira e põem nela as \
        vizinhas. O campo de distâncias tira a mais antiga, e se espalha por igual. O A* tira a que \
        promete o caminho mais curto, e corre para o destino. Vá ao fim com f e mova o @ para ver o \
        resultado mudar. O gerador de salas parte sempre da rocha; n sorteia outro andar.";
    Visor::new("Capítulo 12", explicacao, ALGORITMOS, Problema::new(&planta, semente))
}
