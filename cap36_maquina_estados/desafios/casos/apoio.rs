//! O palco do capítulo 34 serve também a este.

#[path = "../../../cap34_strategy_command/desafios/casos/apoio.rs"]
mod palco;

use std::collections::BTreeSet;

use cap12_mapa::Pos;
use cap34_strategy_command::EstrategiaIa;
pub use palco::*;
use tutor::igual;

/// Um corredor em U: as duas pontas da esquerda não se veem.
pub const EM_U: &str = "X........\n########.\n@........";

/// Os estados por que o duelo passa em tantos turnos, separados por espaços.
pub fn estados(duelo: &mut Duelo, turnos: usize) -> String {
    duelo.acompanhar(turnos, Duelo::estado).join(" ")
}

/// Exige que a mente dê um passo por turno, que nunca ataque, e que não vá sempre para o mesmo
/// lado.
pub fn conferir_que_vaga<M: EstrategiaIa>(criar: fn() -> M, turnos: usize) {
    let mut primeiras = BTreeSet::new();
    for semente in 0..30 {
        let mut duelo = Duelo::new(".....\n.@X..\n.....", criar()).com_semente(semente);
        let casas =
            [vec![duelo.eu().pos()], duelo.acompanhar(turnos, |duelo| duelo.eu().pos())].concat();
        assert!(
            casas.windows(2).all(|par| par[0].distancia(par[1]) == 1),
            "devia dar um passo por turno, e passou por {casas:?}"
        );
        igual(duelo.dano_no_heroi(), 0, "o dano no herói");
        primeiras.insert(casas[1]);
    }
    igual(primeiras.len(), 3, "quantas das 3 casas livres saem no primeiro passo, em 30 sementes");
}

/// Exige que a mente, de vida cheia, patrulhe, persiga e ataque como a máquina do capítulo.
pub fn conferir_que_eh_a_maquina<M: EstrategiaIa>(criar: impl Fn(Vec<Pos>) -> M) {
    let mut duelo = Duelo::new(EM_U, criar(vec![Pos::new(2, 0), Pos::new(0, 0)]));
    igual(duelo.acompanhar(3, |duelo| duelo.casa().0), [1, 2, 1], "as colunas da ronda");
    igual(
        estados(duelo.por_heroi_em(4, 0), 4),
        "Alerta Perseguindo Perseguindo Atacando",
        "os estados, ao ver o herói a 3 casas",
    );
    igual(duelo.dano_no_heroi(), DANO, "o dano no herói");
}
