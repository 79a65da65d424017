//! As habilidades do herói.

use cap34_strategy_command::Id;

use crate::regras::{Habilidade, Recarga, Rodada, Tecnica, Uso};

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
    if let Some(&segundo) = vizinhas.iter().find(|&&id| id == alvo).or(vizinhas.first()) {
        rodada.golpear(segundo, 60);
    }
}

impl Habilidade {
    /// O nível em que se aprende, no jogo original.
    pub fn nivel(self) -> i32 {
        TECNICAS[self as usize].nivel
    }

    /// Quantos turnos (para Curar, quantas criaturas derrotadas) há entre um uso e o seguinte.
    pub fn recarga(self) -> i32 {
        let (Recarga::Turnos(espera) | Recarga::Abates(espera)) = TECNICAS[self as usize].recarga;
        espera
    }

    pub(crate) fn nome(self) -> &'static str {
        TECNICAS[self as usize].nome
    }
}
