//! O que o jogo final pede ao mundo além do que o capítulo ensina: um chão que muda, e a última
//! palavra sobre o que uma ação faz ao herói. Pode pular este arquivo.

use cap12_mapa::caminhos::mais_barato;
use cap12_mapa::{Pos, Tile};

use crate::{Evento, Id, Mundo};

impl Mundo {
    /// Troca o terreno de uma casa, e diz quantos passos vale pisar nela, para quem escolhe um
    /// caminho.
    #[doc(hidden)]
    pub fn mudar_casa(&mut self, pos: Pos, tile: Tile, custo: u32) {
        self.mapa.definir_tile(pos, tile);
        self.busca.get_mut().mudar(pos, tile.eh_passavel());
        if custo > 1 {
            self.custos.insert(pos, custo);
        } else {
            self.custos.remove(&pos);
        }
    }

    /// O que [`mudar_casa`](Self::mudar_casa) disse da casa. O chão comum vale 1.
    #[doc(hidden)]
    pub fn custo(&self, pos: Pos) -> u32 {
        self.custos.get(&pos).copied().unwrap_or(1)
    }

    /// O caminho mais curto ou, se ele pisa numa casa cara, o mais barato entre as `livre`s.
    #[doc(hidden)]
    pub fn baratear(&self, origem: Pos, curto: Vec<Pos>, livre: impl Fn(Pos) -> bool) -> Vec<Pos> {
        if self.custos.is_empty() {
            return curto;
        }
        let Some((&destino, meio)) = curto.split_last() else { return curto };
        if meio.iter().all(|&pos| self.custo(pos) == 1) {
            return curto;
        }
        // Todo caminho acaba no destino, e por isso o custo dele não entra na conta.
        let preco = |pos| {
            if pos == destino {
                Some(1)
            } else if livre(pos) {
                Some(self.custo(pos))
            } else {
                None
            }
        };
        mais_barato(&self.mapa, origem, destino, preco).unwrap_or(curto)
    }

    /// Como [`escutar`](Self::escutar), mas um golpe no herói é só anunciado, com toda a sua força:
    /// quem chama é que o aplica. Devolve também quem mudou de casa.
    #[doc(hidden)]
    pub fn arbitrar(&mut self, trecho: impl FnOnce(&mut Self)) -> (Vec<Evento>, Vec<Id>) {
        self.movidos = Some(Vec::new());
        let eventos = self.escutar(trecho);
        (eventos, self.movidos.take().unwrap_or_default())
    }

    pub(super) fn ha_arbitro(&self) -> bool {
        self.movidos.is_some()
    }
}
