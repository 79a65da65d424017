//! As mentes do leitor, soltas numa arena.

use cap12_mapa::Pos;
use cap34_strategy_command::{EstrategiaIa, Ficha, IAAgressiva, IACovardia, IAPassiva};
use tutor::Cena;

use super::{Covarde, Especie, com_ifs, com_mente, criar_mente, criatura, de_nascenca, traduzir};
use palco::atores::{Ator, Palco, Poder};
use palco::mentes::{Lance, Piloto};

const LOBO_E_ZUMBI: &str = "
##################################
#................#...............#
#..@....Z........#...............#
#..........##....+.....###.......#
#..........##....#.....###.......#
#.......L........#...............#
#.....######.....=...............#
#................+...............#
##################################";

const GOBLIN: &str = "
##################################
#................#################
#..@.............#################
#..........##....#################
#......G...##....................#
#................#################
##################################";

const PEDRADA: Poder = ("p", "pedrada", Lance::Ferir(8));

fn especie(letra: char) -> Especie {
    if letra == 'L' { Especie::Lobo } else { Especie::Zumbi }
}

fn ator(letra: char, casa: Pos, piloto: Piloto) -> Ator {
    let (nome, gabarito): (_, Box<dyn EstrategiaIa>) = match letra {
        'L' => ("Lobo", Box::new(IAAgressiva)),
        'G' => ("Goblin", Box::new(IACovardia::new(50))),
        _ => ("Zumbi", Box::new(IAPassiva::new())),
    };
    Ator { ficha: Ficha::new(nome, letra, casa, 40, 4, 0), piloto, gabarito: Some(gabarito) }
}

pub fn ifs(semente: u64) -> Cena {
    let convite = "Deixe o lobo (L) ver você, e depois suma por uma porta (+). Bata no zumbi (Z): \
        por enquanto, ele nem liga.";
    Palco { titulo: "O lobo e o zumbi", convite, mapa: LOBO_E_ZUMBI, poderes: &[] }.abrir(
        semente,
        |letra, casa| {
            let mut ator = ator(letra, casa, com_ifs(especie(letra)));
            // O zumbi da biblioteca revida, e o deste passo ainda não.
            ator.gabarito.take_if(|_| letra == 'Z');
            ator
        },
    )
}

pub fn mentes(semente: u64) -> Cena {
    let convite = "Atire uma pedra em todos (p) e esconda-se. O lobo (L) perde você de vista, mas \
        o zumbi (Z) não esquece.";
    Palco { titulo: "O zumbi que lembra", convite, mapa: LOBO_E_ZUMBI, poderes: &[PEDRADA] }
        .abrir(semente, |letra, casa| ator(letra, casa, de_nascenca(especie(letra))))
}

pub fn covarde(semente: u64) -> Cena {
    let convite = "O limite deste goblin (G) é 50%. Com três pedradas (p), ele foge. Encurrale-o \
        num canto ou no beco, ou devolva-lhe a coragem com uma cura (c).";
    let poderes = &[PEDRADA, ("c", "cura", Lance::Curar(8))];
    Palco { titulo: "O covarde", convite, mapa: GOBLIN, poderes }.abrir(semente, |letra, casa| {
        ator(letra, casa, com_mente(Box::new(Covarde { limite: 50 })))
    })
}

pub fn susto(semente: u64) -> Cena {
    let convite = "Provoque o zumbi (Z) com uma pedrada (p) e grite (g). Todos fogem por quatro \
        turnos. Depois, o zumbi deve voltar ainda zangado.";
    let poderes = &[PEDRADA, ("g", "grita", Lance::Assustar(4))];
    Palco { titulo: "O susto", convite, mapa: LOBO_E_ZUMBI, poderes }.abrir(
        semente,
        |letra, casa| Ator { gabarito: None, ..ator(letra, casa, assustavel(especie(letra))) },
    )
}

fn assustavel(especie: Especie) -> Piloto {
    let mut criatura = criatura(criar_mente(especie));
    Box::new(move |situacao, lance, sorte| {
        match lance {
            Lance::Assustar(turnos) => criatura.assustar(turnos),
            // Mesmo guardada, é a mente original que precisa saber do golpe.
            Lance::Ferir(_) => {
                criatura.guardada.as_mut().unwrap_or(&mut criatura.mente).ao_sofrer_dano()
            }
            _ => {}
        }
        let faltam = criatura.turnos_de_susto;
        let mut decisao = traduzir(criatura.jogar(situacao), situacao, sorte);
        if faltam > 0 {
            decisao.estado = format!("susto: {faltam}");
        }
        decisao
    })
}
