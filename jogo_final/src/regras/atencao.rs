//! O que o jogo sabe de cada criatura, além da ficha e da mente dela.
//!
//! Qualquer um pode escrever uma mente, e as regras não têm como ler o que ela pensa. Por isso o
//! sono, a caçada e o cansaço ficam aqui, do lado de fora, e valem igualmente para todas.

use cap12_mapa::Pos;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condicao {
    pub atencao: Atencao,
    /// Se vai perder o próximo turno, porque acaba de acordar ou de recuar.
    pub vacilando: bool,
    /// Quem foi invocado não rende nada ao morrer; senão, um invocador seria uma mina sem fundo.
    pub invocada: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Atencao {
    Dormindo,
    /// Acordada, sem saber do herói.
    #[default]
    Distraida,
    /// Sabe onde o herói esteve, e ainda vai procurá-lo por tantos turnos.
    Cacando {
        pista: Pos,
        paciencia: i32,
    },
}

impl Atencao {
    pub fn esta_cacando(self) -> bool {
        matches!(self, Self::Cacando { .. })
    }
}
