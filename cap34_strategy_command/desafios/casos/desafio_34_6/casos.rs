//! Os casos e a cena do desafio 34.6.

use cap34_strategy_command::solucoes::magia::Magia;
use cap34_strategy_command::solucoes::mago;
use cap34_strategy_command::{Ficha, Inimigo};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::IAMago;
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.6", casos: CASOS, cena };

const MAGIA: Magia = Magia { custo: 10, dano: 13, alcance: 5 };

fn mago(desenho: &str, mana: i32) -> Duelo {
    Duelo::new(desenho, IAMago::new(MAGIA)).com_mana(mana)
}

const CASOS: &[Caso] = &[
    Caso("lança turno sim, turno não, enquanto tem mana, sem sair do lugar", || {
        let mut duelo = mago("@...X...", 30);
        igual(
            duelo.danos(8),
            [13, 0, 13, 0, 13, 0, 0, 0],
            "o dano em cada turno, com mana para três magias",
        );
        igual((duelo.casa().0, duelo.eu().mana), (4, 0), "(coluna, mana) no fim");
    }),
    Caso("a 2 casas recua, mesmo de vida cheia; a 3, lança", || {
        let mut duelo = mago("@X......", 30);
        igual(
            duelo.acompanhar(3, |duelo| (duelo.distancia(), duelo.dano_no_heroi())),
            [(2, 0), (3, 0), (3, 13)],
            "(distância, dano total) em cada turno",
        );
    }),
    Caso("encurralado, ataca quem está ao lado, e não lança de perto", || {
        igual(mago("@X", 30).danos(1), [DANO], "o dano, a 1 casa");
        igual(mago("@.X", 30).danos(1), [0], "o dano, a 2 casas");
    }),
    Caso("além do alcance, aproxima-se só até ele", || {
        let mut duelo = mago("@......X", 30);
        igual(
            duelo.acompanhar(4, |duelo| (duelo.distancia(), duelo.dano_no_heroi())),
            [(6, 0), (5, 0), (5, 13), (5, 13)],
            "(distância, dano total), com alcance 5",
        );
    }),
    Caso("um turno de recuo conta como intervalo", || {
        let mut duelo = mago("@..X....", 30);
        igual(
            duelo.jogar(1).por_heroi_em(1, 0).danos(2),
            [0, 13],
            "o dano nos dois turnos seguintes a uma magia, com o herói chegando perto",
        );
    }),
    Caso("sem ver o herói, fica parado e recupera 5 de mana, até o máximo", || {
        let mut duelo = mago("@#X..", 87);
        igual(
            duelo.acompanhar(4, |duelo| (duelo.casa().0, duelo.eu().mana)),
            [(2, 92), (2, 97), (2, 100), (2, 100)],
            "(coluna, mana), com máximo de 100",
        );
    }),
    Caso("tudo se desfaz", || {
        mago("@#X..", 92).conferir_desfazer(3);
        mago("@X......", 30).conferir_desfazer(6);
    }),
    Caso("segue as regras em lutas sorteadas, com outras magias", || {
        for magia in
            [Magia { custo: 7, dano: 21, alcance: 3 }, Magia { custo: 30, dano: 2, alcance: 6 }]
        {
            Lutas { mana: 35, ..JOGADAS }
                .comparar(|_| Box::new(IAMago::new(magia)), |_| Box::new(mago::IAMago::new(magia)));
        }
    }),
    Caso("a mana recuperada são 5 pontos, e o máximo é o da ficha", || {
        let mut duelo = mago("@#X..", 20);
        duelo.eu_mut().mana_max = 32;
        igual(duelo.acompanhar(4, |duelo| duelo.eu().mana), [25, 30, 32, 32], "a mana, de 32");
    }),
    Caso("a descrição de toda ação tem o nome do mago", || {
        for desenho in ["@#X..", "@X......", "@......X"] {
            let mut duelo = mago(desenho, 30);
            duelo.eu_mut().nome = "Merlim".into();
            duelo.jogar(5).conferir_historico();
        }
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        mago("@X......", 30).conferir_salvar(6);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 34.6: o mago",
        "Encurrale o mago (M), ou esconda-se e veja a mana dele voltar.",
        semente,
        |pos| Inimigo::new(Ficha::new("Mago", 'M', pos, 20, 2, 0).com_mana(30), IAMago::new(MAGIA)),
    ))
}
