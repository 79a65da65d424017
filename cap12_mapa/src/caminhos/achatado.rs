//! O mapa achatado que as buscas rápidas usam: um vetor só, com uma moldura de parede em volta.
//! Assim, o índice de uma vizinha sai de uma soma, e nunca é preciso perguntar se ela existe.

use crate::{MapaMasmorra, Pos, Retangulo};

#[derive(Clone, Copy, Debug)]
pub(super) struct Achatado {
    area: Retangulo,
    /// Quanto o índice cresce de uma linha para a seguinte.
    pub linha: usize,
}

impl Achatado {
    /// A conversão de índices, e um vetor com `chao` nas casas passáveis e `parede` nas outras.
    pub fn new<T: Copy>(mapa: &MapaMasmorra, chao: T, parede: T) -> (Self, Vec<T>) {
        let casas = mapa
            .area()
            .com_margem(1)
            .posicoes()
            .map(|pos| if mapa.eh_passavel(pos) { chao } else { parede });
        (Self { area: mapa.area(), linha: mapa.largura() as usize + 2 }, casas.collect())
    }

    pub fn indice(self, pos: Pos) -> Option<usize> {
        if !self.area.contem(pos) {
            return None;
        }
        // Os dois `+ 1` pulam a moldura.
        Some((pos.y as usize + 1) * self.linha + pos.x as usize + 1)
    }

    pub fn pos(self, indice: usize) -> Pos {
        Pos::new((indice % self.linha) as i32 - 1, (indice / self.linha) as i32 - 1)
    }
}
