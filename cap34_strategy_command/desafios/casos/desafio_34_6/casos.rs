//! Os casos e a cena do desafio 34.6.

use cap34_strategy_command::solucoes::magia::Magia;
use cap34_strategy_command::solucoes::mago;
use cap34_strategy_command::{Ficha, Inimigo};
use tutor::{Caso, Cena, Desafio};

use super::resposta::IAMago;
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.6", casos: CASOS, cena };

const MAGIA: Magia = Magia { custo: 10, dano: 13, alcance: 5 };

fn mago(desenho: &str, mana: i32) -> Duelo {
    let legenda = format!("A mente do X é IAMago, com {MAGIA:?}.");
    Duelo::new(desenho, IAMago::new(MAGIA)).com_mana(mana).com_legenda(legenda)
}

fn mana(duelo: &Duelo) -> i32 {
    duelo.eu().mana
}

const INTERVALO: &str = "pela regra 4, ele lança se a mana paga o custo e se não lançou no turno \
    anterior. Qualquer turno sem magia serve de intervalo, e não só o de aguardar.";
const MEDITAR: &str = "pela regra 1, ele fica parado e ganha 5 de mana, até o `mana_max` da ficha.";

const CASOS: &[Caso] = &[
    Caso("lança turno sim, turno não, enquanto tem mana, sem sair do lugar", || {
        let lembrete = "pela regra 5, quem vê o herói e não lança só aguarda.";
        mago("@...X...", 30)
            .conferir_danos([13, 0, 13, 0, 13, 0, 0, 0], INTERVALO)
            .conferir("a casa do X", Duelo::casa, (4, 0), lembrete)
            .conferir("a mana do X", mana, 0, lembrete);
    }),
    Caso("a 2 casas recua, mesmo de vida cheia; a 3, lança", || {
        mago("@X......", 30)
            .conferir_colunas([2, 3], "pela regra 2, a 1 ou 2 casas ele recua, com qualquer vida.")
            .conferir_danos([13], "a 3 casas ele já não recua.");
    }),
    Caso("encurralado, ataca quem está ao lado, e não lança de perto", || {
        let lembrete = "a menos de 3 casas, devolva sempre `situacao.recuar()`.";
        mago("@X", 30).conferir_danos([DANO], lembrete);
        mago("@.X", 30).conferir_danos([0], lembrete);
    }),
    Caso("além do alcance, aproxima-se só até ele", || {
        mago("@......X", 30)
            .conferir_colunas([6, 5], "pela regra 3, além do alcance ele dá um passo até o herói.")
            .conferir_danos([13, 0], "exatamente no alcance, ele já lança, e depois aguarda.");
    }),
    Caso("um turno de recuo, ou sem ver o herói, conta como intervalo", || {
        mago("@..X....", 30).jogar(1).por_heroi_em(1, 0).conferir_danos([0, 13], INTERVALO);
        let mut duelo = mago("@..X\n####\n....", 30);
        duelo
            .jogar(1)
            .por_heroi_em(0, 2)
            .jogar(1)
            .por_heroi_em(0, 0)
            .conferir_danos([13], INTERVALO);
    }),
    Caso("sem ver o herói, fica parado e recupera 5 de mana, até o máximo", || {
        let mut duelo = mago("@#X..", 87);
        for esperada in [92, 97, 100, 100] {
            duelo.conferir_colunas([2], MEDITAR).conferir("a mana do X", mana, esperada, MEDITAR);
        }
    }),
    Caso("tudo se desfaz", || {
        mago("@#X..", 92).conferir_desfazer(3);
        mago("@X......", 30).conferir_desfazer(6);
    }),
    Caso("segue as regras em lutas sorteadas, com outras magias", || {
        for magia in
            [Magia { custo: 7, dano: 21, alcance: 3 }, Magia { custo: 30, dano: 2, alcance: 6 }]
        {
            let lembrete = "vale a primeira regra que se aplica, com os números da magia recebida. \
                Aqui são duas: custo 7, dano 21 e alcance 3; e custo 30, dano 2 e alcance 6.";
            Lutas { mana: 35, lembrete, ..JOGADAS }
                .comparar(|_| Box::new(IAMago::new(magia)), |_| Box::new(mago::IAMago::new(magia)));
        }
    }),
    Caso("a mana recuperada são 5 pontos, e o máximo é o da ficha", || {
        let mut duelo = mago("@#X..", 20);
        duelo.eu_mut().mana_max = 32;
        duelo.conferir_turnos("a mana do X", mana, [25, 30, 32, 32], MEDITAR);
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
