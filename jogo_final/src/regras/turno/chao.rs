//! Como o chão muda durante um turno.

use cap12_mapa::{Pos, Tile};

use super::rodada::Rodada;
use crate::regras::estado::Casa;

impl Rodada<'_> {
    /// Põe na casa o terreno que tem este nome, e diz se pôs. Ele não cobre paredes, vidros nem a
    /// escada; e, se barra os pés, só cabe numa casa vazia.
    pub fn por_terreno(&mut self, pos: Pos, nome: &str) -> bool {
        let Some(terreno) = self.catalogo.terreno(nome) else {
            self.falta_na_receita(nome, "terrenos");
            return false;
        };
        if !self.mapa().eh_passavel(pos) && self.terreno_em(pos).is_none() {
            return false;
        }
        let casa = self.estado.andar.casa_com(terreno, pos, self.turno());
        self.mudar_casa(casa, terreno.tile())
    }

    /// Apaga o terreno da casa, e diz se havia um. Volta o que ele cobria: o chão, ou uma porta.
    pub fn tirar_terreno(&mut self, pos: Pos) -> bool {
        let debaixo = self.estado.andar.tile_debaixo(pos);
        if self.terreno_em(pos).is_none() {
            return false;
        }
        self.por_tile(pos, debaixo)
    }

    /// Troca o que há na casa por um tile comum, e diz se trocou: `Tile::Chao` deixa chão no lugar
    /// de um terreno, de uma porta ou de uma parede.
    /// A escada não sai do lugar, e uma parede só cabe numa casa vazia.
    pub fn por_tile(&mut self, pos: Pos, tile: Tile) -> bool {
        let casa = Casa { pos, tile: tile.glifo(), custo: 1, terreno: None, coberto: None };
        self.mudar_casa(casa, tile)
    }

    fn mudar_casa(&mut self, mut casa: Casa, tile: Tile) -> bool {
        let pos = casa.pos;
        if !self.mapa().area().contem(pos) || self.mapa().tile_em(pos) == Tile::EscadaDesce {
            return false;
        }
        if !tile.eh_passavel() && self.ha_algo_em(pos) {
            return false;
        }
        // Depois da troca, `casa` guarda o que havia antes, e serve para desfazer o turno.
        self.estado.andar.trocar_casa(&mut casa);
        self.mudancas.casas.push(casa);
        true
    }

    /// Se há alguém na casa, ou um item, uma loja ou um altar.
    fn ha_algo_em(&self, pos: Pos) -> bool {
        let ha_objeto = self.estado.andar.objetos.casas().any(|(_, casa)| casa == pos);
        ha_objeto || self.quem_esta_em(pos).is_some()
    }

    /// O que um terreno cria neste turno só age no seguinte. Senão, o fogo cruzaria o mapa de uma vez.
    pub(super) fn vez_dos_terrenos(&mut self) {
        let mut vezes = Vec::new();
        for terreno in self.catalogo.terrenos {
            if let Some(agir) = terreno.a_cada_turno {
                for pos in self.estado.andar.terrenos.casas_de(terreno.nome) {
                    vezes.push((terreno.nome, agir, pos, self.idade_do_terreno(pos)));
                }
            }
        }
        for (nome, agir, pos, idade) in vezes {
            // Um terreno que agiu antes pode ter mudado esta casa.
            let eh_o_mesmo =
                self.terreno_em(pos) == Some(nome) && self.idade_do_terreno(pos) == idade;
            if eh_o_mesmo && !self.acabou() {
                agir(self, pos);
                self.reagir();
            }
        }
    }
}
