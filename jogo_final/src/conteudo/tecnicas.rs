//! As habilidades do herói.

use cap34_strategy_command::Id;

use crate::regras::{Recarga, Rodada, Tecnica, Uso};

pub const TECNICAS: &[Tecnica] = &[
    Tecnica {
        nome: "Golpe Forte",
        explicacao: "o dobro do dano",
        nivel: 3,
        recarga: Recarga::Turnos(8),
        uso: Uso::DePerto(|rodada, alvo| rodada.golpear(alvo, 200)),
        ..Tecnica::COMUM
    },
    Tecnica {
        nome: "Curar",
        explicacao: "30% da vida",
        nivel: 5,
        // Se recarregasse com o tempo, bastaria descansar para ter sempre a vida cheia.
        recarga: Recarga::Abates(6),
        uso: Uso::SemAlvo(|rodada| rodada.curar(rodada.heroi().hp_max * 30 / 100)),
        ..Tecnica::COMUM
    },
    Tecnica {
        nome: "Ataque Rápido",
        explicacao: "dois golpes de 60%",
        nivel: 7,
        recarga: Recarga::Turnos(2),
        uso: Uso::DePerto(ataque_rapido),
        ..Tecnica::COMUM
    },
];

/// Se o primeiro golpe mata, o segundo vai para outro vizinho.
fn ataque_rapido(rodada: &mut Rodada, alvo: Id) {
    rodada.golpear(alvo, 60);
    let vizinhas = rodada.criaturas_a_ate(1);
    if vizinhas.contains(&alvo) {
        rodada.golpear(alvo, 60);
    } else if let Some(&segundo) = vizinhas.first() {
        rodada.golpear(segundo, 60);
    }
}
