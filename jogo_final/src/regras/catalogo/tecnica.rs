//! O que o herói aprende ao subir de nível.

use cap12_mapa::Pos;
use cap12_mapa::texto::sem_acentos;
use cap34_strategy_command::Id;

use super::Reservado;
use crate::regras::ordem::Recusa;
use crate::regras::turno::Rodada;

/// Uma habilidade, como dado. Termine com `..Tecnica::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct Tecnica {
    /// O nome, de até 14 letras. Identifica a habilidade nas partidas salvas.
    pub nome: &'static str,
    /// O que ela faz, em poucas palavras.
    pub explicacao: &'static str,
    /// O nível em que se aprende.
    pub nivel: i32,
    /// O que é preciso para usá-la de novo.
    pub recarga: Recarga,
    /// O efeito.
    pub uso: Uso,
    #[doc(hidden)]
    pub reservado: Reservado,
}

impl Tecnica {
    /// Um golpe comum, que se sabe desde o começo.
    pub const COMUM: Self = Self {
        nome: "Golpe",
        explicacao: "",
        nivel: 1,
        recarga: Recarga::Turnos(8),
        uso: Uso::DePerto(|rodada, alvo| rodada.golpear(alvo, 100)),
        reservado: Reservado(()),
    };

    /// O nome como vai para o arquivo: `golpe_forte`.
    pub(crate) fn chave(&self) -> String {
        sem_acentos(self.nome).to_lowercase().replace(' ', "_")
    }
}

/// O que separa dois usos de uma [`Tecnica`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recarga {
    /// Tantos turnos. Em combate, só contam os turnos em que o herói ataca.
    Turnos(i32),
    /// Tantas criaturas derrotadas. O tempo não ajuda.
    Abates(i32),
}

/// O efeito de um item ou de uma habilidade, e em quem ele se aplica. O jogo cuida da mira.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Uso {
    /// Não pede alvo. Se recusa, tudo o que ele fez se desfaz, e o turno não passa.
    SemAlvo(fn(&mut Rodada) -> Result<(), Recusa>),
    /// Pede uma criatura ao lado do herói.
    DePerto(fn(&mut Rodada, Id)),
    /// Pede uma criatura à vista, sem vidro no meio.
    DeLonge(fn(&mut Rodada, Id)),
    /// Pede uma casa à vista, sem vidro no meio. Ela pode estar vazia, ou ser uma parede. Pode recusar.
    NaCasa(fn(&mut Rodada, Pos) -> Result<(), Recusa>),
}

/// O que o jogador tem de apontar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mira {
    Nenhuma,
    Vizinha,
    Criatura,
    Casa,
}

impl Uso {
    pub(crate) fn mira(self) -> Mira {
        match self {
            Self::SemAlvo(_) => Mira::Nenhuma,
            Self::DePerto(_) => Mira::Vizinha,
            Self::DeLonge(_) => Mira::Criatura,
            Self::NaCasa(_) => Mira::Casa,
        }
    }
}
