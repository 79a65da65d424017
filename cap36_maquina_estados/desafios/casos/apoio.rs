//! O que os casos deste capítulo acrescentam ao crate `palco`.

use std::collections::BTreeSet;

use cap12_mapa::Pos;
use cap34_strategy_command::EstrategiaIa;
use cap36_maquina_estados::MaquinaEstados;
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
        duelo.eu_mut().hp = 100 - 3 * semente as i32;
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

/// Exige que a mente jogue como a máquina do capítulo, enquanto tem ao menos `vida_minima` por
/// cento da vida.
pub fn conferir_que_eh_a_maquina<M: EstrategiaIa>(vida_minima: i32, criar: impl Fn(Vec<Pos>) -> M) {
    let mut duelo = Duelo::new(EM_U, criar(vec![Pos::new(2, 0), Pos::new(0, 0)]));
    igual(duelo.acompanhar(3, |duelo| duelo.casa().0), [1, 2, 1], "as colunas da ronda");
    igual(
        estados(duelo.por_heroi_em(4, 0), 4),
        "Alerta Perseguindo Perseguindo Atacando",
        "os estados, ao ver o herói a 3 casas",
    );
    igual(duelo.dano_no_heroi(), DANO, "o dano no herói");
    Lutas { vida_minima, ..RONDAS }
        .comparar(|rota| Box::new(criar(rota)), |rota| Box::new(MaquinaEstados::patrulha(rota)));
}

/// Exige que a mente fique `Confuso` com um golpe de mais de metade da vida máxima, e só com ele.
pub fn conferir_o_critico<M: EstrategiaIa>(criar: fn(Vec<Pos>) -> M) {
    for hp_max in [100, 37, 254] {
        for (dano, confusa) in [(hp_max / 2, false), (hp_max / 2 + 1, true)] {
            for (turnos, estado) in [(0, "Patrulhando"), (1, "Alerta"), (2, "Atacando")] {
                let mut duelo = Duelo::new("@X.", criar(Vec::new())).com_vida(hp_max, hp_max);
                igual(
                    duelo.jogar(turnos).ferir(dano).estado(),
                    if confusa { "Confuso" } else { estado },
                    format!("em {estado}, com {hp_max} de vida máxima, após um golpe de {dano}"),
                );
            }
        }
    }
}

/// Exige que, passada a confusão de um golpe crítico, a mente ainda se lembre da rota.
pub fn conferir_que_retoma_a_ronda<M: EstrategiaIa>(criar: fn(Vec<Pos>) -> M) {
    let mut duelo = Duelo::new("X...\n####\n@...", criar(vec![Pos::new(3, 0), Pos::new(0, 0)]));
    for vez in 1..=2 {
        duelo.eu_mut().hp = 100;
        igual(duelo.ferir(51).estado(), "Confuso", format!("o estado, no {vez}º golpe crítico"));
        let colunas = BTreeSet::from_iter(duelo.jogar(12).acompanhar(8, |duelo| duelo.casa().0));
        igual(Vec::from_iter(colunas), [0, 1, 2, 3], "as colunas da ronda, passada a confusão");
    }
}
