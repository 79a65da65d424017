//! O que acontece num turno, contado a todos os observadores.

use cap19_campo_visao::Lanterna;

use super::{Conquista, Habilidade, Item, Postura};

/// As criaturas aparecem pelo nome. O que o herói não vê nem sente não vira evento.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evento {
    Acertou {
        alvo: String,
        dano: i32,
    },
    /// `origem` é "um golpe do orc", "a explosão do bombardeiro".
    Sofreu {
        origem: String,
        dano: i32,
        hp_max: i32,
    },
    Derrotou {
        alvo: String,
        xp: i32,
    },
    Explodiu(String),
    Invocou {
        autor: String,
        lacaio: String,
    },
    MudouDePostura {
        quem: String,
        postura: Postura,
    },
    Acordou(String),
    /// Uma criatura, já com o artigo.
    Avistou(String),
    /// Um item, a escada ou o mercador, já com o artigo.
    Encontrou(String),
    Curou(i32),
    VidaBaixa,
    Subiu(i32),
    Aprendeu(Habilidade),
    UsouHabilidade(Habilidade),
    Pegou(Item),
    NaoCoube(Item),
    Usou(Item),
    Equipou(Item),
    Largou(Item),
    Comprou(Item),
    Vendeu(Item),
    Acendeu(Lanterna),
    Chegou(&'static str),
    Conquistou(Conquista),
    Venceu,
    Morreu,
}

impl Evento {
    /// A regra única que detém explorar, viajar, correr e descansar: apareceu algo novo, ou doeu.
    pub fn interrompe(&self) -> bool {
        matches!(self, Self::Avistou(_) | Self::Encontrou(_) | Self::Sofreu { .. })
    }
}
