//! Os casos e a cena do desafio 26.2.

use std::collections::BTreeSet;

use cap12_mapa::{Planta, Pos};
use cap34_strategy_command::demo::{Arena, povoar};
use cap34_strategy_command::{Ficha, Id, Inimigo};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::Chefao;
use crate::apoio::{Duelo, mesmo_mundo, pedrada};

pub const DESAFIO: Desafio = Desafio { numero: "26.2", casos: CASOS, cena };

const SALAO: &str = "A....\n.@X..\n.....";
const PODERES: [&str; 2] = ["Invocação de Sombras", "Raio Ancestral"];

/// O chefe do livro, de 150 HP e ataque 12, contra um herói de defesa 1.
fn rei(desenho: &str, hp: i32, chance_do_raio: i32) -> Duelo {
    let mut duelo = Duelo::new(desenho, Chefao::new(chance_do_raio)).com_hp(hp);
    (duelo.eu_mut().hp_max, duelo.eu_mut().arma) = (150, 12);
    duelo
}

fn espectros(duelo: &Duelo) -> Vec<Id> {
    let mundo = duelo.mundo();
    mundo.vivos().into_iter().filter(|&id| mundo[id].letra == 'e').collect()
}

/// O nome do poder que aparece na última descrição, ou nada.
fn poder(duelo: &Duelo) -> &'static str {
    let descricao = duelo.combate.gerenciador.obter_historico().pop().unwrap_or_default();
    PODERES.into_iter().find(|nome| descricao.contains(nome)).unwrap_or_default()
}

const CASOS: &[Caso] = &[
    Caso("a fase muda em 66% e em 33%", || {
        igual(rei(SALAO, 150, 0).estado(), "Normal", "o estado inicial");
        let fases = ["Normal", "Fúria", "Fúria", "Desesperado"];
        for (hp_max, vidas) in [(150, [100, 99, 50, 49]), (100, [67, 66, 34, 33])] {
            for (hp, fase) in vidas.into_iter().zip(fases) {
                let mut duelo = rei(SALAO, hp, 0);
                duelo.eu_mut().hp_max = hp_max;
                igual(duelo.jogar(1).estado(), fase, format!("a fase com {hp} de {hp_max} HP"));
            }
        }
    }),
    Caso("as fases nunca voltam, e a invocação não se repete", || {
        let mut duelo = rei(SALAO, 150, 0);
        for (hp, fase, dano) in [
            (150, "Normal", 11),
            (90, "Fúria", 0),
            (150, "Fúria", 17),
            (90, "Fúria", 17),
            (20, "Desesperado", 20),
            (90, "Desesperado", 20),
            (150, "Desesperado", 20),
        ] {
            duelo.eu_mut().hp = hp;
            let o_que = format!("(dano, fase) quando a vida passa a {hp} de 150");
            igual((duelo.danos(1)[0], duelo.estado().as_str()), (dano, fase), o_que);
            for id in espectros(&duelo) {
                duelo.combate.mundo.matar(Id::HEROI, id);
            }
        }
    }),
    Caso("a força vale sobre a arma, para baixo e antes da defesa", || {
        for (arma, defesa, danos) in [(12, 10, [2, 8, 11, 20]), (7, 2, [5, 8, 10, 15])] {
            let golpes = [(150, 0), (90, 0), (20, 0), (20, 100)].map(|(hp, chance)| {
                let mut duelo = rei("@X", hp, chance);
                (duelo.eu_mut().arma, duelo.combate.mundo[Id::HEROI].defesa) = (arma, defesa);
                let dano = duelo.danos(2)[1];
                igual(duelo.eu().arma, arma, "a arma na ficha do chefe, depois do golpe");
                dano
            });
            let o_que =
                format!("o dano das três fases e do raio, com arma {arma} e defesa {defesa}");
            igual(golpes, danos, o_que);
        }
    }),
    Caso("os golpes têm a variação da ficha", || {
        let mut duelo = rei("@X", 20, 0);
        duelo.eu_mut().variacao = 15;
        let danos: BTreeSet<i32> = duelo.jogar(1).danos(40).into_iter().collect();
        assert!(
            danos.len() > 2 && danos.iter().all(|dano| (17..=23).contains(dano)),
            "20 de dano com variação de 15% vai de 17 a 23, e veio {danos:?}"
        );
    }),
    Caso("ao sair da fase normal, gasta o turno invocando dois espectros", || {
        for (hp, hp_max, vida) in [(99, 150, 45), (10, 150, 45), (30, 59, 17)] {
            let mut duelo = rei(SALAO, hp, 100);
            duelo.eu_mut().hp_max = hp_max;
            igual(duelo.danos(1), [0], "o dano no turno da invocação");
            igual(poder(&duelo), PODERES[0], "o poder que a descrição cita");
            igual(espectros(&duelo).len(), 2, format!("os espectros, com {hp} de {hp_max} HP"));
            for id in espectros(&duelo) {
                let Ficha { hp, hp_max: cheia, arma, defesa, .. } = duelo.mundo()[id];
                igual(
                    (hp, cheia, arma, defesa, duelo.mundo().estao_lado_a_lado(id, duelo.id)),
                    (vida, vida, 6, 0, true),
                    format!(
                        "(hp, hp_max, arma, defesa, vizinho) do espectro de um chefe de {hp_max}"
                    ),
                );
            }
        }
    }),
    Caso("sem lugar vêm menos espectros, e a invocação fica gasta", || {
        for (desenho, quantos) in [("@X..", 1), ("#A#\n@X#\n#.#", 1), ("@XA.", 0)] {
            let mut duelo = rei(desenho, 90, 0);
            let o_que = format!("os espectros em\n{desenho}\n");
            igual(espectros(duelo.jogar(1)).len(), quantos, o_que);
            igual(poder(&duelo), PODERES[0], "o poder que a descrição cita");
            for id in duelo.mundo().vivos() {
                if id != Id::HEROI && id != duelo.id {
                    duelo.combate.mundo.matar(Id::HEROI, id);
                }
            }
            igual(duelo.danos(2), [17, 17], "o dano nos turnos seguintes, já com lugar livre");
            igual(espectros(&duelo).len(), 0, "os espectros que vieram atrasados");
        }
    }),
    Caso("longe do herói, invoca, aproxima-se e guarda o raio", || {
        igual(rei("@..X", 150, 100).danos(3), [0, 0, 11], "o dano, a partir de 3 casas");
        let mut duelo = rei("###.#\n@..X.\n#####", 20, 100);
        duelo.jogar(1);
        igual(espectros(&duelo).len(), 2, "os espectros invocados longe do herói");
        for id in espectros(&duelo) {
            duelo.combate.mundo.matar(Id::HEROI, id);
        }
        igual(duelo.danos(4), [0, 0, 29, 20], "o dano, a partir de 3 casas e com raio certo");
    }),
    Caso("o raio é só do desespero, e só há um", || {
        let mut duelo = rei("@X", 90, 100);
        igual(duelo.danos(3), [0, 17, 17], "o dano na fúria, com 100% de chance de raio");
        duelo.eu_mut().hp = 20;
        igual(duelo.acompanhar(3, poder), [PODERES[1], "", ""], "os poderes citados no desespero");
        igual(duelo.dano_no_heroi(), 17 + 17 + 29 + 20 + 20, "o dano total");
    }),
    Caso("o raio é sorteado a cada turno, com a chance pedida", || {
        let mut raios = [0; 2];
        for semente in 0..400 {
            let danos = rei("@X", 20, 40).com_semente(semente).jogar(1).danos(2);
            (0..2).for_each(|turno| raios[turno] += i32::from(danos[turno] == 29));
        }
        assert!(
            (125..=195).contains(&raios[0]) && (65..=130).contains(&raios[1]),
            "em 400 lutas com 40%, esperava perto de [160, 96] raios nos dois primeiros turnos, e \
             veio {raios:?}"
        );
    }),
    Caso("os espectros lutam, podem ser salvos e morrem com o chefe", || {
        let mut duelo = rei("A##.##\n@..X.#", 90, 0);
        let ids = espectros(duelo.jogar(1));
        igual(ids.len(), 2, "os espectros");
        // A resposta escolhe as casas. Se nenhum ficou na frente do herói, pomos um lá.
        duelo.combate.mundo.mover(ids[0], Pos::new(2, 1));
        let da_frente = duelo.mundo().quem_esta_em(Pos::new(2, 1)).expect("há um espectro ali");
        (0..3).for_each(|_| duelo.combate.turno_de(da_frente));
        igual(duelo.dano_no_heroi(), 10, "o dano de um espectro em 3 turnos, a partir de 2 casas");

        let salvo = serde_json::to_string(duelo.mundo()).expect("o mundo deve poder ser salvo");
        duelo.combate.mundo = serde_json::from_str(&salvo).expect("o mundo salvo deve ser lido");
        let antes = duelo.ferir(150).mundo().clone();
        ids.iter().for_each(|&id| duelo.combate.turno_de(id));
        igual(espectros(&duelo).len(), 0, "os espectros vivos, um turno depois de o chefe morrer");
        igual(duelo.dano_no_heroi(), 10, "o dano total, depois de o chefe morrer");
        ids.iter().for_each(|_| _ = duelo.combate.desfazer());
        mesmo_mundo(duelo.mundo(), &antes, "depois de desfazer a morte dos espectros");
    }),
    Caso("tudo se desfaz", || {
        for (desenho, hp) in [(SALAO, 150), (SALAO, 90), (SALAO, 20), ("@X", 20)] {
            rei(desenho, hp, 40).conferir_desfazer(8);
        }
    }),
];

const TRONO: &str = "
#####################
#...................#
#...#...#...#...#...#
#.....@.....K.......#
#...#...#...#...#...#
#...................#
#####################";

fn cena(semente: u64) -> Cena {
    let planta = Planta::de_texto(TRONO).expect("o desenho é um mapa");
    let mundo = povoar(planta, semente, |letra, pos, _| {
        Inimigo::new(Ficha::new("Rei", letra, pos, 150, 12, 0).com_variacao(15), Chefao::new(40))
    });
    let explicacao = "Fira o Rei (K) com z e espere um turno para ver cada fase. Os espectros (e) \
        somem quando ele morre. A pedrada acerta a criatura mais próxima.";
    let arena = Arena::new(mundo, "Desafio 26.2: Legiões da Sombra", explicacao);
    tutor::cena(arena.com_jogada("z", "pedrada", |mundo| pedrada(mundo, 55)))
}
