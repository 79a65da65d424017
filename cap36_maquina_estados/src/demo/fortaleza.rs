//! A demonstração: chegar à escada sem ser visto, ou aguentar as consequências.

use cap12_mapa::{MapaMasmorra, Planta, Pos};
use cap34_strategy_command::demo::{Arena, povoar};
use cap34_strategy_command::{Ficha, IAAdormecida, Inimigo, Rota};

use super::diagrama;
use crate::{BossFaseUm, MaquinaEstados};

const ALCANCE_DA_VISTA: i32 = 5;

const MAPA: &str = "
########################################
#@...#..............#..................#
#....#......Z.......#....##....L.##....#
#....+.....####.....+....##......##....#
#....#.....####.....#..................#
#....#..............#....##......##....#
##+###..............#....##......##....#
#....#######+########..................#
#...................###########+########
#...##....##....##..#..................#
#...##....##....##..#.....K......##....#
#.......O...........+............##..>.#
#...##....##....##..#...########.......#
#...................+..................#
########################################";

/// A demonstração do capítulo, na planta dada ou na nossa fortaleza.
pub fn demonstracao(planta: Option<Planta>, semente: u64) -> Arena {
    let planta =
        planta.unwrap_or_else(|| Planta::de_texto(MAPA).expect("o mapa embutido é válido"));
    let mut mundo = povoar(planta, semente, criar);
    mundo.definir_alcance_da_vista(ALCANCE_DA_VISTA);
    let explicacao = "Chegue à escada (>). Os guardas veem o chão pontilhado e as portas realçadas. O símbolo \
        conta o estado: Z patrulha, z está alerta, z! persegue, Z!! ataca e z... foge. Se for \
        visto, você tem um turno para sumir. O rei (K) dorme perto da escada; acordado, não \
        desiste, e dobra o dano abaixo de metade da vida. O diagrama é o da criatura escolhida (►): o \
        estado dela fica entre colchetes, e a última seta que ela seguiu, dobrada.";
    Arena::new(mundo, "Capítulo 36: máquinas de estado │ chegue à escada (>)", explicacao)
        .furtiva()
        .com_diagrama(diagrama::desenhar)
}

fn criar(letra: char, pos: Pos, mapa: &MapaMasmorra) -> Inimigo {
    let ficha =
        |nome, hp, arma, defesa| Ficha::new(nome, letra, pos, hp, arma, defesa).com_variacao(15);
    let guarda = || MaquinaEstados::patrulha(Rota::vaivem(mapa, pos, 4));
    match letra {
        'K' => Inimigo::new(
            ficha("Rei", 70, 7, 1),
            IAAdormecida::new(Box::new(MaquinaEstados::new(BossFaseUm))),
        ),
        'L' => Inimigo::new(ficha("Lobo", 25, 5, 1), guarda()),
        'O' => Inimigo::new(ficha("Orc", 40, 8, 0), guarda()),
        _ => Inimigo::new(ficha("Zumbi", 30, 3, 0), guarda()),
    }
}
