//! Quem luta na arena do capítulo.

use cap12_mapa::{MapaMasmorra, Planta, Pos};

use super::Arena;
use crate::{
    BossComFases, Ficha, IAAgressiva, IACovardia, IAPassiva, IAPatrulha, Inimigo, Jogador, Mundo,
    Rota,
};

const MAPA: &str = "
########################################
#..............#.......................#
#..............#..E....................#
#...@..........#.....###.......###.....#
#..............+.....###.......###.....#
#........Z.....#.......................#
#..............#.......................#
#....##........########+######====######
#....##.....L..#.......................#
#..............#.......................#
#..............#.....#...........#.....#
#..G...........+..............D........#
#..............#.....#...........#.....#
#..............#.......................#
########################################";

/// A demonstração do capítulo, na planta dada ou na nossa.
pub fn demonstracao(planta: Option<Planta>, semente: u64) -> Arena {
    let planta =
        planta.unwrap_or_else(|| Planta::de_texto(MAPA).expect("o mapa embutido é válido"));
    let explicacao = "Cada criatura tem uma estratégia. O zumbi só revida; o lobo caça o que vê; \
        o goblin foge quando ferido; o esqueleto patrulha; o dragão muda de fase. Ande contra uma \
        delas para atacar. Escolha uma (►) com Tab e dê-lhe outra estratégia com t: o corpo é o \
        mesmo, e o comportamento muda. Tudo o que acontece é uma ação, que passa de uma pilha para \
        a outra quando você desfaz e refaz.";
    Arena::new(povoar(planta, semente, criar), "Capítulo 34: Strategy e Command", explicacao)
        .com_troca_de_mente()
}

/// O mundo de uma planta: um herói de 120 HP, ataque 8 e defesa 1, e o que `criar` fizer de cada
/// letra.
pub fn povoar(
    planta: Planta,
    semente: u64,
    mut criar: impl FnMut(char, Pos, &MapaMasmorra) -> Inimigo,
) -> Mundo {
    let heroi = Jogador::new(Ficha::new("Herói", '@', planta.inicio, 120, 8, 1).com_variacao(20));
    let mut mundo = Mundo::new(planta.mapa, heroi, semente);
    for (letra, pos) in planta.criaturas {
        mundo.adicionar(criar(letra, pos, mundo.mapa()));
    }
    mundo
}

fn criar(letra: char, pos: Pos, mapa: &MapaMasmorra) -> Inimigo {
    let ficha =
        |nome, hp, arma, defesa| Ficha::new(nome, letra, pos, hp, arma, defesa).com_variacao(15);
    match letra {
        'L' => Inimigo::new(ficha("Lobo", 25, 5, 1), IAAgressiva),
        'G' => Inimigo::new(ficha("Goblin", 30, 3, 0), IACovardia::default()),
        'E' => {
            Inimigo::new(ficha("Esqueleto", 30, 4, 2), IAPatrulha::new(Rota::vaivem(mapa, pos, 3)))
        }
        'D' => Inimigo::new(ficha("Dragão", 60, 9, 2), BossComFases::new()),
        _ => Inimigo::new(ficha("Zumbi", 15, 2, 0), IAPassiva::new()),
    }
}
