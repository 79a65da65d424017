//! Desafio 20.1: a armadilha.

use cap12_mapa::{Planta, Pos, Sorte, Tile};

use crate::{Id, Mundo};

const DANO: i32 = 5;

/// Espinhos no chão. Não é um tile nem um inimigo: fica sobre o mapa, e não barra ninguém.
#[derive(Clone, Debug)]
pub struct EntidadeArmadilha {
    pos: Pos,
}

impl EntidadeArmadilha {
    /// Uma armadilha nesta casa.
    pub fn new(pos: Pos) -> Self {
        Self { pos }
    }

    /// Onde ela está.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// Como ela aparece no mapa.
    pub fn simbolo(&self) -> char {
        '^'
    }

    /// `visitante` acaba de entrar na casa. Devolve sempre `false`: a armadilha fica no mapa.
    #[doc(alias = "aoTocada")]
    pub fn ao_tocada(&self, visitante: Id, mundo: &mut Mundo, mensagens: &mut Vec<String>) -> bool {
        if visitante == Id::HEROI {
            // `ferir` já ignora a defesa e para em zero, e diz quanta vida tirou.
            let perdido = mundo.ferir(visitante, visitante, DANO);
            mensagens.push(format!("Você pisou numa armadilha e perdeu {perdido} HP!"));
        }
        false
    }
}

/// As armadilhas de um andar. Cada sala tem `chance` por cento de ganhar uma; no livro, 20%.
pub fn espalhar_armadilhas(
    planta: &Planta,
    chance: i32,
    sorte: &mut Sorte,
) -> Vec<EntidadeArmadilha> {
    let serve = |&pos: &Pos| planta.mapa.tile_em(pos) == Tile::Chao && pos != planta.inicio;
    let mut armadilhas = Vec::new();
    for sala in &planta.salas {
        if sorte.chance(chance) {
            // Listamos as casas antes de sortear. Sortear até achar uma que sirva seria um laço
            // sem fim numa sala em que nenhuma serve.
            let casas: Vec<Pos> = sala.area().posicoes().filter(serve).collect();
            if let Some(&casa) = sorte.escolher(&casas) {
                armadilhas.push(EntidadeArmadilha::new(casa));
            }
        }
    }
    armadilhas
}
