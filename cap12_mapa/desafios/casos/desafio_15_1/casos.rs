//! Os casos e a cena do desafio 15.1.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::demo::demonstracao;
use cap12_mapa::{MapaMasmorra, Planta, Pos, Retangulo, Tile};
use tutor::{Caso, Cena, Desafio};

use super::resposta::construir;

pub const DESAFIO: Desafio = Desafio { numero: "15.1", casos: CASOS, cena };

fn exigir(regra: fn(&MapaMasmorra, i32) -> bool) {
    for corredor in 5..=9 {
        let mapa = construir(corredor);
        assert!(regra(&mapa, corredor), "com o corredor na linha {corredor}, veio:\n{mapa}");
    }
}

/// Os quadrados de 3×3 inteiramente passáveis.
fn quadrados(mapa: &MapaMasmorra) -> impl Iterator<Item = Retangulo> {
    mapa.passaveis()
        .map(|pos| Retangulo::ao_redor(pos, 1))
        .filter(|area| area.posicoes().all(|pos| mapa.eh_passavel(pos)))
}

const CASOS: &[Caso] = &[
    Caso("o mapa tem 20×15, com borda de parede", || {
        exigir(|mapa, _| {
            let mut borda =
                mapa.area().posicoes().filter(|&pos| !mapa.area().com_margem(-1).contem(pos));
            (mapa.largura(), mapa.altura()) == (20, 15)
                && borda.all(|pos| mapa.tile_em(pos) == Tile::Parede)
        });
    }),
    Caso("o corredor vai da coluna 1 à 18", || {
        exigir(|mapa, y| (1..=18).all(|x| mapa.eh_passavel(Pos::new(x, y))))
    }),
    Caso("há uma sala de ao menos 3×3 de cada lado do corredor", || {
        exigir(|mapa, y| {
            quadrados(mapa).any(|area| area.y + 3 < y) && quadrados(mapa).any(|area| area.y > y + 1)
        });
    }),
    Caso("cada linha colada ao corredor tem 1 ou 2 passagens", || {
        exigir(|mapa, y| {
            [y - 1, y + 1].iter().all(|&linha| {
                (1..=2).contains(&mapa.passaveis().filter(|pos| pos.y == linha).count())
            })
        });
    }),
    Caso("há uma única escada, na sala de cima", || {
        exigir(|mapa, y| {
            let escadas: Vec<Pos> =
                mapa.passaveis().filter(|&pos| mapa.tile_em(pos) == Tile::EscadaDesce).collect();
            matches!(escadas[..], [escada] if escada.y < y
                && quadrados(mapa).any(|area| area.contem(escada)))
        });
    }),
    Caso("todas as casas passáveis se alcançam", || {
        exigir(|mapa, y| {
            CampoDistancias::new(mapa, Pos::new(1, y)).alcancadas().len()
                == mapa.passaveis().count()
        });
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(demonstracao(Some(Planta::new(construir(7), Pos::new(1, 7))), semente))
}
