//! O A* e o campo de distâncias.

use std::hint::black_box;

use bracket_pathfinding::prelude::DijkstraMap;
use cap12_mapa::Pos;
use cap12_mapa::caminhos::*;
use pathfinding::prelude::{astar, bfs_reach};

use crate::mapas::{Cenario, cenarios};
use crate::medida::{Razoes, cabecalho, linha, menor, revezar};

const PARES: usize = 200;
const ORIGENS: usize = 10;

/// Para os concorrentes, uma casa é um `u32`: é o que eles espalham mais depressa, e nada é
/// alocado.
#[inline]
pub fn saidas(cenario: &Cenario, casa: u32) -> impl Iterator<Item = u32> + use<'_> {
    let linha = cenario.largura as u32;
    [casa - linha, casa + linha, casa + 1, casa - 1]
        .into_iter()
        .filter(|&vizinha| !cenario.paredes[vizinha as usize])
}

fn casa(cenario: &Cenario, pos: Pos) -> u32 {
    cenario.indice(pos.x, pos.y) as u32
}

fn astar_alheio(cenario: &Cenario, origem: Pos, destino: Pos) -> Option<(Vec<u32>, u32)> {
    let (linha, fim) = (cenario.largura as u32, casa(cenario, destino));
    let estimar = |&casa: &u32| {
        (casa % linha).abs_diff(destino.x as u32) + (casa / linha).abs_diff(destino.y as u32)
    };
    astar(
        &casa(cenario, origem),
        |&casa| saidas(cenario, casa).map(|vizinha| (vizinha, 1)),
        estimar,
        |&casa| casa == fim,
    )
}

pub fn medir() -> Razoes {
    let cenarios = cenarios();
    println!("A*, em microssegundos por caminho:\n");
    cabecalho(&["caso", "rápido", "simples", "pathfinding", "razão"]);
    let buscas: Vec<f64> = cenarios
        .iter()
        .flat_map(|cenario| [true, false].map(|perto| medir_a_estrela(cenario, perto)))
        .collect();
    println!("\nCampo de distâncias, em microssegundos por mapa:\n");
    cabecalho(&["caso", "rápido", "simples", "bracket", "pathfinding", "razão"]);
    vec![
        ("a_estrela", menor(&buscas)),
        ("campo_distancias", menor(&cenarios.each_ref().map(medir_campo))),
    ]
}

/// Perto é de 5 a 15 passos, como numa perseguição; longe, ao menos meia largura do mapa.
fn medir_a_estrela(cenario: &Cenario, perto: bool) -> f64 {
    let par = |(indice, &origem): (usize, &Pos)| {
        let campo = CampoDistancias::new(&cenario.mapa, origem);
        let faixa = if perto { 5..=15 } else { cenario.largura / 2..=i32::MAX };
        let mut destinos = cenario.casas.iter().cycle().skip(indice).take(cenario.casas.len());
        destinos.find_map(|&destino| {
            Some((
                origem,
                destino,
                campo.distancia(destino).filter(|passos| faixa.contains(passos))? as usize,
            ))
        })
    };
    let pares: Vec<_> = cenario.casas.iter().enumerate().filter_map(par).take(PARES).collect();
    let mut rapido = AEstrelaRapido::new(&cenario.mapa);
    for &(origem, destino, passos) in &pares {
        assert_eq!(rapido.caminho(origem, destino).map(|caminho| caminho.len()), Some(passos));
        assert_eq!(
            a_estrela(&cenario.mapa, origem, destino, |_| true).map(|caminho| caminho.len()),
            Some(passos)
        );
        assert_eq!(
            astar_alheio(cenario, origem, destino).map(|(_, custo)| custo as usize),
            Some(passos)
        );
    }
    let tempos = revezar(&mut [
        &mut || pares.iter().for_each(|&(de, ate, _)| drop(black_box(rapido.caminho(de, ate)))),
        &mut || {
            pares.iter().for_each(|&(de, ate, _)| {
                drop(black_box(a_estrela(&cenario.mapa, de, ate, |_| true)))
            })
        },
        &mut || {
            pares.iter().for_each(|&(de, ate, _)| drop(black_box(astar_alheio(cenario, de, ate))))
        },
    ]);
    let (caso, razao) = (
        format!("{}, {}", cenario.nome, if perto { "perto" } else { "longe" }),
        tempos[2] / tempos[0],
    );
    linha(&caso, tempos.iter().map(|tempo| tempo / pares.len() as f64).chain([razao]));
    razao
}

fn medir_campo(cenario: &Cenario) -> f64 {
    let (mapa, origens) = (&cenario.mapa, &cenario.casas[..ORIGENS]);
    let (mut rapido, mut bracket) = (
        CampoDistanciasRapido::new(mapa),
        DijkstraMap::new_empty(mapa.largura(), mapa.altura(), 1e6),
    );
    let mut do_bracket = |origem| {
        DijkstraMap::clear(&mut bracket);
        DijkstraMap::build(&mut bracket, &[casa(cenario, origem) as usize], cenario);
        black_box(&bracket).map[casa(cenario, cenario.casas[ORIGENS]) as usize]
    };
    // O `bfs_reach` nem dá as distâncias: só enumera as casas.
    let do_pathfinding =
        |origem| bfs_reach(casa(cenario, origem), |&casa| saidas(cenario, casa)).count();
    for &origem in origens {
        let simples = CampoDistancias::new(mapa, origem);
        rapido.calcular(origem);
        assert!(mapa.area().posicoes().all(|pos| rapido.distancia(pos) == simples.distancia(pos)));
        assert_eq!(
            (Some(do_bracket(origem) as i32), do_pathfinding(origem)),
            (simples.distancia(cenario.casas[ORIGENS]), simples.alcancadas().len())
        );
    }
    let tempos = revezar(&mut [
        &mut || origens.iter().for_each(|&origem| black_box(&mut rapido).calcular(origem)),
        &mut || {
            origens.iter().for_each(|&origem| drop(black_box(CampoDistancias::new(mapa, origem))))
        },
        &mut || origens.iter().for_each(|&origem| _ = do_bracket(origem)),
        &mut || origens.iter().for_each(|&origem| _ = black_box(do_pathfinding(origem))),
    ]);
    let razao = menor(&tempos[2..]) / tempos[0];
    linha(cenario.nome, tempos.iter().map(|tempo| tempo / ORIGENS as f64).chain([razao]));
    razao
}
