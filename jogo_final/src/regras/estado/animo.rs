//! O que o jogo sabe de cada criatura, além da ficha e da mente dela.
//!
//! Qualquer um pode escrever uma mente, e as regras não têm como ler o que ela pensa. Por isso o
//! lado e a caçada ficam aqui, do lado de fora, e valem igualmente para todas.

use cap12_mapa::Pos;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Animo {
    pub atencao: Atencao,
    #[serde(default, skip_serializing_if = "eh_inimigo")]
    pub lado: Lado,
    /// Quem foi invocado não rende nada ao morrer. Senão, um invocador daria XP e ouro sem fim.
    pub invocada: bool,
}

fn eh_inimigo(lado: &Lado) -> bool {
    *lado == Lado::Inimigo
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Atencao {
    /// Sem saber do herói.
    #[default]
    Distraida,
    /// Sabe onde o herói esteve, e ainda vai procurá-lo por tantos turnos.
    Cacando { pista: Pos, paciencia: i32 },
}

impl Atencao {
    pub fn esta_cacando(self) -> bool {
        matches!(self, Self::Cacando { .. })
    }
}

/// Por quem uma criatura luta.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lado {
    /// Contra o herói e os aliados dele.
    #[default]
    Inimigo,
    /// Segue o herói, até escada abaixo, e usa a mente contra quem o caça.
    Aliado,
    /// Fica onde está, e não luta.
    Neutro,
}
