//! A arena em que `cargo desafios jogar` mostra a mente de um desafio.

use cap12_mapa::{Planta, Pos};
use cap34_strategy_command::demo::{Arena, povoar};
use cap34_strategy_command::*;

/// O mapa das cenas. O `X` marca as criaturas do desafio; os `Z`, zumbis que servem de plateia.
const MAPA: &str = "
######################################
#..................#.................#
#..@...............#......Z..........#
#.......##.........+.................#
#.......##...X.....#.....##....##....#
#..................#.....##....##....#
#...........Z......#.................#
#......#####+#######.........X.......#
#......#...........#.................#
#......+...........+.................#
#......#...........#.................#
######################################";

/// Uma arena com duas criaturas feitas por `criar`, que recebe a casa de cada uma.
pub fn arena(
    titulo: &str,
    explicacao: &str,
    semente: u64,
    criar: impl Fn(Pos) -> Inimigo,
) -> Arena {
    let planta = Planta::de_texto(MAPA).expect("o mapa das cenas é válido");
    let mundo = povoar(planta, semente, |letra, pos, _| match letra {
        'X' => criar(pos),
        _ => Inimigo::new(Ficha::new("Zumbi", letra, pos, 15, 2, 0), IAPassiva::new()),
    });
    Arena::new(mundo, titulo, explicacao)
}

/// Um vaivém curto, que cabe em volta de qualquer `X` da [`arena`].
pub fn ronda(posto: Pos) -> Vec<Pos> {
    vec![posto + Pos::new(4, 1), posto]
}

/// O herói fere, de onde estiver, a criatura mais próxima que não seja um zumbi.
pub fn pedrada(mundo: &Mundo, dano: i32) -> Option<Box<dyn Acao>> {
    let alvos = mundo.inimigos().filter(|(_, inimigo)| inimigo.ficha.letra != 'Z');
    let (alvo, _) = alvos.min_by_key(|&(id, _)| Situacao::new(mundo, id).distancia())?;
    Some(Box::new(Pedrada { alvo, dano }))
}

struct Pedrada {
    alvo: Id,
    dano: i32,
}

impl Acao for Pedrada {
    fn executar(&mut self, mundo: &mut Mundo) {
        self.dano = mundo.ferir(Id::HEROI, self.alvo, self.dano);
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        mundo[self.alvo].hp += self.dano;
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("Herói apedreja {}: {} de dano", mundo.nome(self.alvo), self.dano)
    }
}
