//! Os casos e a cena do desafio 34.5.

use cap12_mapa::Pos;
use cap34_strategy_command::solucoes::adaptativa;
use cap34_strategy_command::{Ficha, IAAgressiva, IAPatrulha, Id, Inimigo};
use tutor::{Caso, Cena, Desafio, Enganos, exigir};

use super::resposta::IAAdaptativa;
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.5", casos: CASOS, cena };

fn guarda() -> Duelo {
    Duelo::new(".X..\n####\n@...", IAAdaptativa::new(Vec::new())).com_legenda("A rota é vazia.")
}

fn em_ronda() -> Duelo {
    Duelo::new("X...\n####\n@...", IAAdaptativa::new(vec![Pos::new(3, 0), Pos::new(0, 0)]))
        .com_legenda("A rota vai a 3,0 e volta a 0,0.")
}

/// Sem ver nem alcançar o herói, a patrulha sem rota fica parada, e a agressiva vaga.
fn conferir(duelo: &mut Duelo, agressiva: bool, lembrete: &'static str) {
    if duelo.mundo()[Id::HEROI].pos() != Pos::new(0, 2) {
        duelo.por_heroi_em(0, 2);
    }
    let antes = duelo.casa();
    let queixa = match agressiva {
        true => "no último turno, o X devia vagar, como IAAgressiva, e ficou parado",
        false => "no último turno, o X devia ficar parado, como IAPatrulha, e andou",
    };
    let andou = duelo.jogar(1).casa() != antes;
    duelo.exigir(exigir(andou == agressiva, queixa).lembrete(lembrete));
}

fn revidar(duelo: &mut Duelo) {
    let x = if duelo.casa().0 == 0 { 1 } else { duelo.casa().0 - 1 };
    duelo.por_heroi_em(x, 0).conferir_danos([DANO], "com o herói ao lado, as duas mentes atacam.");
}

const CASOS: &[Caso] = &[
    Caso("começa patrulhando a rota", || {
        let lembrete = "a patrulha segue a rota, e lembra de um turno para o outro qual é o ponto \
            da vez.";
        em_ronda().conferir_colunas([1, 2, 3, 2, 1, 0, 1], lembrete);
    }),
    Caso("muda no terceiro golpe, e passar turnos não zera a conta", || {
        let mut duelo = guarda();
        let cedo = "são precisos três golpes, qualquer que seja o dano deles.";
        conferir(duelo.ferir(30), false, cedo);
        conferir(duelo.ferir(30), false, cedo);
        conferir(duelo.ferir(1), true, "o terceiro golpe já basta, e só atacar zera a conta.");
    }),
    Caso("atacar zera a conta; só ver o herói, não", || {
        let mut duelo = guarda();
        for _ in 0..2 {
            revidar(duelo.ferir(1).ferir(1));
        }
        conferir(duelo.ferir(1).ferir(1), false, "cada ataque do X faz a conta voltar a zero.");
        let lembrete = "ver o herói ou andar até ele não zera a conta.";
        conferir(duelo.por_heroi_em(3, 0).jogar(1).ferir(1), true, lembrete);
    }),
    Caso("o estado é o da estratégia da vez", || {
        let lembrete = "devolva o que o `estado()` da mente da vez devolver.";
        let mut duelo = guarda();
        duelo.conferir_turnos("o estado", Duelo::estado, ["patrulhando"], lembrete);
        duelo.ferir(1).ferir(1).ferir(1);
        duelo.conferir_turnos("o estado", Duelo::estado, ["agressivo"], lembrete);
    }),
    Caso("a mudança é para sempre", || {
        let mut duelo = guarda();
        revidar(duelo.ferir(1).ferir(1).ferir(1));
        conferir(&mut duelo, true, "zerar a conta não traz a patrulha de volta.");
    }),
    Caso("sem apanhar, age como IAPatrulha", || {
        let lembrete = "deixe a mesma IAPatrulha decidir todos os turnos e dizer o estado.";
        Lutas { com_golpes: false, lembrete, ..RONDAS }.comparar(
            |rota| Box::new(IAAdaptativa::new(rota)),
            |rota| Box::new(IAPatrulha::new(rota)),
        )
    }),
    Caso("depois de três golpes, age como IAAgressiva", || {
        ESTADOS
            .com_lembrete("este X já levou três golpes: quem decide é sempre IAAgressiva.")
            .comparar(|_| guarda().ferir(1).ferir(1).ferir(1).mente(), |_| Box::new(IAAgressiva))
    }),
    Caso("segue as regras em lutas sorteadas", || {
        RONDAS.com_lembrete("a conta só zera no turno que começa com o herói ao lado.").comparar(
            |rota| Box::new(IAAdaptativa::new(rota)),
            |rota| Box::new(adaptativa::IAAdaptativa::new(rota)),
        )
    }),
    Caso("todo turno se desfaz", || {
        guarda().ferir(1).ferir(1).ferir(1).conferir_desfazer(4);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        guarda().ferir(1).ferir(1).ferir(1).conferir_salvar(4);
        em_ronda().conferir_salvar(7);
        guarda().conferir_salvar_com(4, |duelo, _| _ = duelo.ferir(1));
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
