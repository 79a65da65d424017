//! Os casos e a cena do desafio 34.8.

use cap12_mapa::Pos;
use cap34_strategy_command::solucoes::composta;
use cap34_strategy_command::{Ficha, Inimigo};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::IACompostaAgressiva;
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.8", casos: CASOS, cena };

/// Joga um turno por letra do roteiro, com o herói ao lado (`@`) ou escondido (`_`); em `!`, ele
/// está ao lado e a vida é de 49%. Cada turno vira `A` se houve ataque, `m` se houve um passo, e
/// `.`.
fn conferir(roteiro: &str, esperado: &str) {
    let mut duelo = Duelo::new(
        "...............X...............\n###############################\n@",
        IACompostaAgressiva::new(Vec::new()),
    );
    let mut jogar = |turno: char| {
        let (x, _) = duelo.casa();
        duelo.eu_mut().hp = if turno == '!' { 49 } else { 50 };
        let (x_do_heroi, y_do_heroi) = if turno == '_' { (0, 2) } else { (x - 1, 0) };
        match duelo.por_heroi_em(x_do_heroi, y_do_heroi).danos(1)[..] {
            [DANO] => 'A',
            _ if duelo.casa().0 != x => 'm',
            _ => '.',
        }
    };
    let o_que = format!(
        "sem rota, nos turnos {roteiro:?} (@ herói ao lado, _ escondido, ! vida em 49%), o que \
         faz (A ataca, m anda, . espera)"
    );
    igual(String::from_iter(roteiro.chars().map(&mut jogar)), esperado, o_que);
}

const CASOS: &[Caso] = &[
    Caso("segue a rota enquanto não vê o herói", || {
        let mut duelo = Duelo::new(
            "X...\n####\n@...",
            IACompostaAgressiva::new(vec![Pos::new(3, 0), Pos::new(0, 0)]),
        );
        igual(duelo.acompanhar(7, |duelo| duelo.casa().0), [1, 2, 3, 2, 1, 0, 1], "as colunas");
    }),
    Caso("ignora o herói por 3 turnos, e depois ataca assim que o vê", || {
        conferir("@@@@", "...A");
        conferir("@@@__@", ".....A");
    }),
    Caso("o ataque dura 5 turnos, mesmo que o herói suma", || {
        conferir("___@______", "...Ammmm..")
    }),
    Caso("se ainda vê o herói, são mais 5", || conferir("___@@@@@@______", "...AAAAAAmmmm..")),
    Caso("se não o vê, voltam os 3 turnos de distração", || {
        conferir("___@@@@@_@@@", "...AAAAA...A")
    }),
    Caso("abaixo de 50% foge, e esses turnos não contam", || {
        conferir("@!!@@@", ".mm..A");
        conferir("___@!!_____", "...Ammmmmm.");
    }),
    Caso("depois do ataque, a rota continua do ponto em que parou", || {
        let rota = [3, 8, 0].map(|x| Pos::new(x, 0)).into();
        let mut duelo = Duelo::new("....X....\n#########\n@", IACompostaAgressiva::new(rota));
        duelo.jogar(3).por_heroi_em(6, 0).jogar(5).por_heroi_em(0, 2);
        igual(
            duelo.acompanhar(4, |duelo| duelo.casa().0),
            [6, 7, 8, 7],
            "as colunas, na rota [3, 8, 0], depois de lutar a caminho da 8",
        );
    }),
    Caso("o limite do medo é em por cento", || {
        for (hp, hp_max, abaixo) in em_volta_de(50) {
            let duelo = Duelo::new("@#...\n..X..", IACompostaAgressiva::new(Vec::new()));
            igual(
                duelo.com_vida(hp, hp_max).jogar(1).casa() != (2, 1),
                abaixo,
                format!("com {hp} de {hp_max} HP, foge?"),
            );
        }
    }),
    Caso("segue as regras em lutas sorteadas", || {
        JOGADAS.comparar(
            |rota| Box::new(IACompostaAgressiva::new(rota)),
            |rota| Box::new(composta::IACompostaAgressiva::new(rota)),
        )
    }),
    Caso("todo turno se desfaz", || {
        Duelo::new("X.......@", IACompostaAgressiva::new(vec![Pos::new(2, 0), Pos::new(0, 0)]))
            .conferir_desfazer(12);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        Duelo::new("X.......@", IACompostaAgressiva::new(vec![Pos::new(2, 0), Pos::new(0, 0)]))
            .conferir_salvar(12);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 34.8: uma mente composta",
        "O orc (O) ronda, ataca em surtos e foge quando ferido.",
        semente,
        |pos| {
            Inimigo::new(
                Ficha::new("Orc", 'O', pos, 50, 6, 0),
                IACompostaAgressiva::new(ronda(pos)),
            )
        },
    ))
}
