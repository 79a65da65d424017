//! Os casos e a cena do desafio 14.2.

use cap12_mapa::Planta;
use cap34_strategy_command::demo::{Arena, povoar};
use cap34_strategy_command::{Acao, Evento, Ficha, Id, Inimigo, Mundo};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::AcaoGolpeCritico;
use palco::{DANO, Duelo, Estatua, conferir_descricao, mesmo_mundo};

pub const DESAFIO: Desafio = Desafio { numero: "14.2", casos: CASOS, cena };

/// O `X` golpeia o herói. Devolve o dano e a descrição.
fn golpear(duelo: &mut Duelo, chance: i32) -> (i32, String) {
    let antes = duelo.dano_no_heroi();
    duelo.combate.executar(AcaoGolpeCritico::new(duelo.id, Id::HEROI, chance));
    let descricao = duelo.combate.gerenciador.obter_historico().pop().unwrap_or_default().into();
    (duelo.dano_no_heroi() - antes, descricao)
}

const CASOS: &[Caso] = &[
    Caso("o crítico dobra o dano, depois de descontada a defesa", || {
        for (chance, dano) in [(0, DANO), (100, 2 * DANO)] {
            let o_que = format!("o dano de ataque 8 contra defesa 1, com chance de {chance}%");
            igual(golpear(&mut Duelo::new("@X", Estatua), chance).0, dano, o_que);
        }
    }),
    Caso("qualquer um pode atacar, e o golpe passa por Mundo::ferir", || {
        let mut duelo = Duelo::new("@X", Estatua);
        let mut acao = AcaoGolpeCritico::new(Id::HEROI, duelo.id, 100);
        igual(
            duelo.combate.mundo.escutar(|mundo| acao.executar(mundo)),
            [Evento::Dano { autor: Id::HEROI, alvo: duelo.id, dano: 10 }],
            "os eventos de um crítico do herói, de ataque 5, contra defesa 0",
        );
    }),
    Caso("cada execução sorteia o dano e, depois, a chance", || {
        for (semente, chance) in [(1, 15), (2, 50), (3, 85)] {
            let mut duelo = Duelo::new("@X", Estatua).com_semente(semente);
            (duelo.eu_mut().arma, duelo.eu_mut().variacao) = (21, 50);
            let (id, mut copia) = (duelo.id, duelo.mundo().clone());
            let mut acao = AcaoGolpeCritico::new(id, Id::HEROI, chance);
            for vez in 1..=100 {
                let normal = copia.rolar_dano(id, Id::HEROI);
                let critico = copia.sorte().chance(chance);
                acao.executar(&mut duelo.combate.mundo);
                igual(
                    (duelo.dano_no_heroi(), acao.descricao(duelo.mundo()).contains("CRÍTICO")),
                    (if critico { 2 * normal } else { normal }, critico),
                    format!(
                        "(dano, é crítico) na {vez}ª execução, com chance de {chance}%, se o \
                         primeiro sorteio é o do dano ({normal}) e o segundo é o da chance"
                    ),
                );
                acao.desfazer(&mut duelo.combate.mundo);
            }
        }
    }),
    Caso("de longe não faz nada, nem sorteios", || {
        for desenho in ["@.X", "@.\n.X"] {
            let mut duelo = Duelo::new(desenho, Estatua);
            let (antes, mut acao) =
                (duelo.mundo().clone(), AcaoGolpeCritico::new(duelo.id, Id::HEROI, 100));
            acao.executar(&mut duelo.combate.mundo);
            mesmo_mundo(duelo.mundo(), &antes, "depois de um golpe de longe");
            let descricao = acao.descricao(duelo.mundo());
            assert!(!descricao.contains("CRÍTICO"), "de longe, veio {descricao:?}");
            acao.desfazer(&mut duelo.combate.mundo);
            mesmo_mundo(duelo.mundo(), &antes, "depois de desfazer um golpe de longe");
        }
    }),
    Caso("desfazer devolve só a vida perdida, e refazer repete o golpe", || {
        for (semente, hp) in (0..20).zip([3, 9, 14, 500].into_iter().cycle()) {
            let mut duelo = Duelo::new("@X", Estatua).com_semente(semente);
            duelo.combate.mundo[Id::HEROI].hp = hp;
            let antes = duelo.mundo().clone();
            golpear(&mut duelo, 50);
            let depois = duelo.mundo().clone();
            duelo.combate.desfazer();
            mesmo_mundo(duelo.mundo(), &antes, "depois de desfazer");
            duelo.combate.refazer();
            mesmo_mundo(duelo.mundo(), &depois, "depois de refazer");
        }
    }),
    Caso("a descrição diz a vida perdida, em destaque só no crítico", || {
        for (chance, hp, perdido) in [(0, 50, 7), (0, 4, 4), (100, 50, 14), (100, 9, 9)] {
            let mut duelo = Duelo::new("@X", Estatua);
            duelo.combate.mundo[Id::HEROI].hp = hp;
            let (_, descricao) = golpear(&mut duelo, chance);
            let trechos = ["X", &perdido.to_string(), &format!("*{perdido}*"), "CRÍTICO"];
            igual(
                trechos.map(|trecho| descricao.contains(trecho)),
                [true, true, chance == 100, chance == 100],
                format!("se {descricao:?} tem cada um dos trechos {trechos:?}"),
            );
        }
    }),
    Caso("a descrição tem o nome de quem age, mesmo antes de executar", || {
        conferir_descricao(|id| AcaoGolpeCritico::new(id, Id::HEROI, 15));
    }),
];

fn no_boneco(mundo: &Mundo, chance: i32) -> Option<Box<dyn Acao>> {
    let (boneco, _) = mundo.inimigos().next()?;
    Some(Box::new(AcaoGolpeCritico::new(Id::HEROI, boneco, chance)))
}

fn cena(semente: u64) -> Cena {
    let planta = Planta::de_texto("#########\n#.......#\n#..@B...#\n#.......#\n#########");
    let mundo = povoar(planta.expect("o desenho é um mapa"), semente, |letra, pos, _| {
        Inimigo::new(Ficha::new("Boneco", letra, pos, 300, 0, 1), Estatua)
    });
    let explicacao = "Bata no boneco (B) com z até sair um crítico. Depois desfaça e refaça: o \
        resultado é o mesmo, porque a sorte também volta.";
    tutor::cena(
        Arena::new(mundo, "Desafio 14.2: o golpe crítico", explicacao)
            .com_jogada("z", "golpe (15%)", |mundo| no_boneco(mundo, 15))
            .com_jogada("x", "golpe (100%)", |mundo| no_boneco(mundo, 100)),
    )
}
