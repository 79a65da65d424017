//! O roteiro de uma luta sorteada: uma lista de lances, um antes de cada turno da criatura.
//!
//! Dois tipos de caso seguem um roteiro. Uma `Partida` confere as mentes das construções, que têm de
//! jogar como a biblioteca com a mesma sorte. As `Lutas` conferem as mentes dos desafios, que podem
//! gastar a sorte de outro jeito.

use std::fmt;

use cap12_mapa::Pos;
use cap34_strategy_command::{Id, Mundo};

/// O que acontece logo antes do turno de uma criatura.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lance {
    /// O herói espera.
    Nada,
    /// O herói aparece nesta casa.
    HeroiEm(Pos),
    /// A criatura sofre este dano.
    Ferir(i32),
    /// A criatura recupera tanta vida.
    Curar(i32),
    /// A criatura fica com medo por tantos turnos. Quem cuida disso é o piloto.
    Assustar(u32),
    /// A vida da criatura passa a ser esta, sem que a mente saiba de golpe nenhum.
    MudarAVida(i32),
    /// A criatura sofre um golpe de 1 ponto.
    Arranhar {
        /// Se for preciso, a vida sobe antes do golpe, para não ficar abaixo disto.
        hp_minimo: i32,
    },
}

impl Lance {
    /// Faz o lance acontecer à criatura `id`.
    pub fn aplicar(self, mundo: &mut Mundo, id: Id) {
        match self {
            Self::Nada | Self::Assustar(_) => {}
            Self::HeroiEm(casa) => {
                mundo.mover(Id::HEROI, casa);
            }
            Self::Ferir(dano) => {
                mundo.ferir(Id::HEROI, id, dano);
            }
            Self::Curar(pontos) => {
                mundo.curar(id, pontos);
            }
            Self::MudarAVida(hp) => mundo[id].hp = hp,
            Self::Arranhar { hp_minimo } => {
                mundo[id].hp = mundo[id].hp.max(hp_minimo + 1);
                mundo.ferir(Id::HEROI, id, 1);
            }
        }
    }
}

impl fmt::Display for Lance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nada => write!(f, "o herói espera"),
            Self::HeroiEm(casa) => write!(f, "o herói aparece em {casa}"),
            Self::Ferir(dano) => write!(f, "a criatura sofre {dano} de dano"),
            Self::Curar(pontos) => write!(f, "a criatura recupera até {pontos} de vida"),
            Self::Assustar(turnos) => write!(f, "assustar({turnos})"),
            Self::MudarAVida(hp) => write!(f, "a vida do X passa a {hp}, sem golpe"),
            Self::Arranhar { .. } => write!(f, "o X sofre um golpe de 1"),
        }
    }
}

/// Todos os roteiros que têm um lance a menos que este. O primeiro é o que perde o último lance.
pub(crate) fn roteiros_menores(lances: &[Lance]) -> Vec<Vec<Lance>> {
    let mut menores = Vec::new();
    for turno in (0..lances.len()).rev() {
        let mut menor = lances.to_vec();
        menor.remove(turno);
        menores.push(menor);
    }
    menores
}

/// Escreve um lance em cada linha, com o número do turno.
pub(crate) fn escrever_roteiro(f: &mut fmt::Formatter, lances: &[Lance]) -> fmt::Result {
    for (numero, lance) in (1..).zip(lances) {
        writeln!(f, "turno {numero}: {lance}")?;
    }
    Ok(())
}
