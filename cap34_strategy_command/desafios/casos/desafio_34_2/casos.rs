//! Os casos e a cena do desafio 34.2.

use cap19_campo_visao::tem_linha_de_visao;
use cap34_strategy_command::solucoes::magia;
use cap34_strategy_command::{Acao, Evento, Ficha, IAAgressiva, Id, Inimigo};
use tutor::{Caso, Cena, Desafio, Enganos, exigir};

use super::resposta::{AcaoLancarMagia, IAConjuradora, Magia};
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.2", casos: CASOS, cena };

const MAGIA: Magia = Magia { custo: 10, dano: 13, alcance: 4 };

const SO_SE_FUNCIONA: &str = "se a magia não funciona, nada muda, nem ao desfazer. Anote em cada \
    `executar` se ela funcionou, sem ficar com a anotação da vez anterior.";
const DEVOLVER: &str = "desfazer devolve a quem lançou o custo, e ao alvo, o que `ferir` tirou.";

fn conjuradora(desenho: &str, magia: Magia) -> Duelo {
    let legenda = format!("A mente do X é IAConjuradora, com {magia:?}.");
    Duelo::new(desenho, IAConjuradora::new(magia)).com_mana(20).com_legenda(legenda)
}

fn lancar(duelo: &mut Duelo, magia: Magia) -> &mut Duelo {
    let acao = AcaoLancarMagia::new(duelo.id, Id::HEROI, magia);
    duelo.executar(format!("o X lança {magia:?} no herói"), acao)
}

/// Com `dano` zero, a magia não deve funcionar. Confere também que desfazer devolve tudo.
fn conferir(desenho: &str, mana: i32, magia: Magia, dano: i32, lembrete: &'static str) {
    let mut duelo = Duelo::new(desenho, Estatua).com_mana(mana);
    let antes = duelo.mundo().clone();
    let (sobra, ao_gastar, ao_desfazer) = match dano {
        0 => (mana, SO_SE_FUNCIONA, SO_SE_FUNCIONA),
        _ => (mana - magia.custo, "quem lança gasta `custo` de mana.", DEVOLVER),
    };
    lancar(&mut duelo, magia)
        .conferir("o dano no herói", Duelo::dano_no_heroi, dano, lembrete)
        .conferir("a mana do X", |duelo| duelo.eu().mana, sobra, ao_gastar)
        .desfazer()
        .conferir_mundo(&antes, ao_desfazer);
}

const CASOS: &[Caso] = &[
    Caso("a magia gasta o custo e tira o dano, sem descontar defesa", || {
        let lembrete = "passe a `ferir` o `dano` da magia, sem descontar defesa.";
        conferir("@.X", 25, MAGIA, 13, lembrete);
        conferir("@.....X", 25, Magia { custo: 3, dano: 40, alcance: 6 }, 40, lembrete);
    }),
    Caso("a mana exata basta; com um ponto a menos, nada acontece", || {
        conferir("@.X", 10, MAGIA, 13, "a mana exata basta.");
        conferir("@.X", 9, MAGIA, 0, "antes de lançar, veja se a mana paga o custo.");
    }),
    Caso("chega até o alcance, e não além nem através de paredes", || {
        for (desenho, dano, lembrete) in [
            ("@...X", 13, "exatamente no alcance, a magia ainda chega."),
            ("@....X", 0, "além do alcance, a magia não funciona."),
            ("@...\n....\n...X", 0, "a distância soma colunas e linhas."),
            ("@#X", 0, "uma parede barra a magia."),
            ("@=X", 13, "o vidro (=) não barra a magia."),
        ] {
            conferir(desenho, 10, MAGIA, dano, lembrete);
        }
    }),
    Caso("desfazer devolve só a vida que o alvo tinha", || {
        conferir("@X", 10, Magia { dano: 5000, ..MAGIA }, 1000, "a vida para em zero.")
    }),
    Caso("executada de novo, já sem funcionar, a ação não muda nada", || {
        let mut duelo = Duelo::new("....@X", Estatua).com_mana(25);
        let antes = lancar(&mut duelo, MAGIA).desfazer().por_heroi_em(0, 0).mundo().clone();
        duelo.refazer().conferir_mundo(&antes, "cada `executar` confere de novo o alcance.");
        duelo.desfazer().conferir_mundo(&antes, SO_SE_FUNCIONA);
    }),
    Caso("a mente se aproxima, lança enquanto tem mana, e depois briga", || {
        conjuradora("@....X", MAGIA)
            .conferir_colunas([4], "fora do alcance, a magia falharia: aja como IAAgressiva.")
            .conferir_danos([13, 13], "vendo o herói, ao alcance e com mana, a mente lança.")
            .conferir_danos([0, 0, 0, DANO], "sem mana, a magia falharia: aja como IAAgressiva.");
    }),
    Caso("a mente não lança em quem não vê", || {
        let lembrete = "a vista só alcança 8 casas. Sem `ve_alvo`, a mente vaga como IAAgressiva.";
        conjuradora("@...........X", Magia { alcance: 50, ..MAGIA })
            .conferir_danos([0], lembrete)
            .conferir("a casa do X", Duelo::casa, (11, 0), lembrete);
    }),
    Caso("a descrição tem o nome de quem age, mesmo antes de executar", || {
        conferir_descricao(|id| AcaoLancarMagia::new(id, Id::HEROI, MAGIA));
    }),
    Caso("qualquer um lança em qualquer um", || {
        for desenho in desenhos_sorteados(10) {
            let mut duelo = Duelo::new(&desenho, Estatua);
            let ids = duelo.mundo().vivos();
            for (&quem, &alvo) in ids.iter().zip(ids.iter().cycle().skip(1)) {
                duelo.combate.mundo[quem].mana = 25;
                let (antes, mut esperado) = (duelo.mundo().clone(), duelo.mundo().clone());
                let (de, ate) = (antes[quem].pos(), antes[alvo].pos());
                if de.distancia(ate) <= MAGIA.alcance && tem_linha_de_visao(de, ate, antes.mapa()) {
                    esperado[quem].mana -= MAGIA.custo;
                    esperado[alvo].hp -= MAGIA.dano;
                }
                let nome = format!("quem está em {de} lança {MAGIA:?} em quem está em {ate}");
                let lembrete = "use `quem` e `alvo`, que nem sempre são a criatura e o herói.";
                duelo.executar(nome, AcaoLancarMagia::new(quem, alvo, MAGIA));
                duelo
                    .conferir_mundo(&esperado, lembrete)
                    .desfazer()
                    .conferir_mundo(&antes, lembrete);
            }
        }
    }),
    Caso("o dano passa por Mundo::ferir, que o anuncia e respeita o escudo", || {
        for escudo in [false, true] {
            let mut duelo = Duelo::new("@.X", Estatua).com_mana(25);
            let (autor, alvo, mut eventos) = (duelo.id, Id::HEROI, Vec::new());
            duelo.combate.mundo[alvo].escudo = escudo;
            let (antes, mut acao) =
                (duelo.mundo().clone(), AcaoLancarMagia::new(autor, alvo, MAGIA));
            duelo.lance(format!("o X lança {MAGIA:?} no herói"), |combate| {
                eventos = combate.mundo.escutar(|mundo| acao.executar(mundo));
            });
            let esperado = match escudo {
                true => Evento::Bloqueio { autor, alvo },
                false => Evento::Dano { autor, alvo, dano: MAGIA.dano },
            };
            let queixa = format!("o mundo devia anunciar {esperado:?}, e anunciou {eventos:?}");
            let lembrete =
                "tire a vida com `mundo.ferir(quem, alvo, dano)`, e não mexendo no `hp`.";
            duelo.exigir(exigir(eventos.contains(&esperado), queixa).lembrete(lembrete));
            duelo.lance("desfazer", |combate| acao.desfazer(&mut combate.mundo));
            duelo.conferir_mundo(&antes, DEVOLVER);
        }
    }),
    Caso("sem mana, a mente age como IAAgressiva", || {
        JOGADAS
            .com_lembrete("quando não lança, devolva o que `IAAgressiva.decidir` devolver.")
            .comparar(|_| Box::new(IAConjuradora::new(MAGIA)), |_| Box::new(IAAgressiva))
    }),
    Caso("com mana, a mente lança sempre que pode", || {
        let (custo, dano, alcance) = (7, 21, 3);
        let lembrete = "a magia daqui custa 7, tira 21 e alcança 3. A mente a lança sempre que vê o \
            herói e ela funcionaria, mesmo com ele ao lado.";
        Lutas { mana: 49, lembrete, ..JOGADAS }.comparar(
            |_| Box::new(IAConjuradora::new(Magia { custo, dano, alcance })),
            |_| Box::new(magia::IAConjuradora::new(magia::Magia { custo, dano, alcance })),
        )
    }),
    Caso("todo turno se desfaz", || {
        conjuradora("@....X", MAGIA).conferir_desfazer(7);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        conjuradora("@....X", MAGIA).conferir_salvar(7);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 34.2: magia e mana",
        "O bruxo (M) tem mana para três magias. Desfaça uma, e veja a mana voltar.",
        semente,
        |pos| {
            Inimigo::new(
                Ficha::new("Bruxo", 'M', pos, 25, 3, 0).com_mana(30),
                IAConjuradora::new(MAGIA),
            )
        },
    ))
}
