//! Os casos e a cena do desafio 34.5.

use cap12_mapa::Pos;
use cap34_strategy_command::solucoes::adaptativa;
use cap34_strategy_command::{Ficha, IAAgressiva, IAPatrulha, Inimigo};
use tutor::{Caso, Cena, Desafio, igual};

use super::resposta::IAAdaptativa;
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.5", casos: CASOS, cena };

fn guarda() -> Duelo {
    Duelo::new(".X..\n####\n@...", IAAdaptativa::new(Vec::new()))
}

/// Sem ver nem alcançar o herói, a patrulha sem rota fica parada, e a agressiva vaga.
fn conferir(duelo: &mut Duelo, agressiva: bool, quando: &str) {
    let antes = duelo.por_heroi_em(0, 2).casa();
    igual(duelo.jogar(1).casa() != antes, agressiva, format!("{quando}, vaga como IAAgressiva?"));
}

fn revidar(duelo: &mut Duelo) {
    let x = if duelo.casa().0 == 0 { 1 } else { duelo.casa().0 - 1 };
    igual(duelo.por_heroi_em(x, 0).danos(1), [DANO], "o dano, com o herói ao lado");
}

const CASOS: &[Caso] = &[
    Caso("começa patrulhando a rota", || {
        let mut duelo =
            Duelo::new("X...\n####\n@...", IAAdaptativa::new(vec![Pos::new(2, 0), Pos::new(0, 0)]));
        igual(duelo.acompanhar(5, |duelo| duelo.casa().0), [1, 2, 1, 0, 1], "as colunas");
    }),
    Caso("muda no terceiro golpe, e passar turnos não zera a conta", || {
        let mut duelo = guarda();
        conferir(duelo.ferir(30), false, "depois de 1 golpe");
        conferir(duelo.ferir(30), false, "depois de 2 golpes");
        conferir(duelo.ferir(1), true, "depois de 3 golpes");
    }),
    Caso("atacar zera a conta; só ver o herói, não", || {
        let mut duelo = guarda();
        revidar(duelo.ferir(1).ferir(1));
        conferir(duelo.ferir(1).ferir(1), false, "depois de 2 golpes, 1 revide e 2 golpes");
        conferir(
            duelo.por_heroi_em(3, 0).jogar(1).ferir(1),
            true,
            "depois de só andar até o herói e levar o terceiro",
        );
    }),
    Caso("o estado é o da estratégia da vez", || {
        let mut duelo = guarda();
        igual(duelo.jogar(1).estado(), "patrulhando", "o estado, no começo");
        igual(
            duelo.ferir(1).ferir(1).ferir(1).jogar(1).estado(),
            "agressivo",
            "o estado, depois de 3 golpes",
        );
    }),
    Caso("a mudança é para sempre", || {
        let mut duelo = guarda();
        revidar(duelo.ferir(1).ferir(1).ferir(1));
        conferir(&mut duelo, true, "depois de 3 golpes e 1 revide");
    }),
    Caso("sem apanhar, age como IAPatrulha", || {
        Lutas { com_golpes: false, ..RONDAS }.comparar(
            |rota| Box::new(IAAdaptativa::new(rota)),
            |rota| Box::new(IAPatrulha::new(rota)),
        )
    }),
    Caso("depois de três golpes, age como IAAgressiva", || {
        ESTADOS.comparar(|_| guarda().ferir(1).ferir(1).ferir(1).mente(), |_| Box::new(IAAgressiva))
    }),
    Caso("segue as regras em lutas sorteadas", || {
        RONDAS.comparar(
            |rota| Box::new(IAAdaptativa::new(rota)),
            |rota| Box::new(adaptativa::IAAdaptativa::new(rota)),
        )
    }),
    Caso("todo turno se desfaz", || {
        guarda().ferir(1).ferir(1).ferir(1).conferir_desfazer(4);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        guarda().ferir(1).ferir(1).ferir(1).conferir_salvar(4);
    }),
];

fn cena(semente: u64) -> Cena {
    let arena = arena(
        "Desafio 34.5: comportamento adaptativo",
        "Atire três pedras num guarda (E) antes que ele revide.",
        semente,
        |pos| Inimigo::new(Ficha::new("Guarda", 'E', pos, 40, 4, 2), IAAdaptativa::new(ronda(pos))),
    );
    tutor::cena(arena.com_jogada("f", "atira uma pedra", |mundo| pedrada(mundo, 2)))
}
