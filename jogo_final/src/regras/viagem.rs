//! Ordens que duram vários turnos: explorar, viajar, correr e descansar. Quem as conduz para quando
//! um evento [interrompe](super::Evento::interrompe).

use cap12_mapa::{Direcao, Pos, Tile};

use super::{Conhecimento, Ordem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destino {
    /// O item que caiba na bolsa ou a borda do desconhecido, o que estiver mais perto.
    Exploracao,
    Escada,
    Loja,
    /// Em linha reta, até uma parede, uma porta, uma bifurcação ou algo no chão.
    Corrida(Direcao),
    /// Até o tempo não trazer mais vida nem recarga.
    Descanso,
}

#[derive(Clone, Debug)]
pub struct Viagem {
    pub destino: Destino,
    /// Os passos que faltam, do último ao próximo. Guardá-los poupa uma busca por turno.
    plano: Vec<Pos>,
    passos: u32,
}

impl Viagem {
    pub fn new(destino: Destino) -> Self {
        Self { destino, plano: Vec::new(), passos: 0 }
    }

    /// A próxima ordem; `None` se chegou ou se não sabe como chegar. Nunca é um ataque.
    pub fn proxima_ordem(&mut self, sabe: Conhecimento) -> Option<Ordem> {
        let ordem = match self.destino {
            Destino::Descanso => (sabe.recuperando_folego() || !sabe.heroi.recargas.is_empty())
                .then_some(Ordem::Esperar),
            _ => self
                .proximo_passo(sabe)
                .filter(|&direcao| !sabe.ve_criatura_em(sabe.ficha.pos().vizinha(direcao)))
                .map(Ordem::Andar),
        };
        self.passos += u32::from(ordem.is_some());
        ordem
    }

    /// O próximo passo, mesmo que haja alguém nele.
    pub fn proximo_passo(&mut self, sabe: Conhecimento) -> Option<Direcao> {
        let aqui = sabe.ficha.pos();
        if let Destino::Corrida(direcao) = self.destino {
            return self.segue_correndo(sabe, direcao).then_some(direcao);
        }
        let cobicados: Vec<Pos> = sabe
            .itens()
            .filter(|achado| {
                !achado.largado && achado.pos != aqui && sabe.heroi.tem_lugar_para(&achado.item)
            })
            .map(|achado| achado.pos)
            .collect();
        let serve = |pos: Pos| match self.destino {
            Destino::Escada => sabe.tile_em(pos) == Some(Tile::EscadaDesce),
            Destino::Loja => sabe.loja().is_some_and(|loja| loja.pos == pos),
            _ => {
                cobicados.contains(&pos)
                    || pos.vizinhas().iter().any(|&vizinha| sabe.tile_em(vizinha).is_none())
            }
        };
        self.plano.pop_if(|pos| *pos == aqui);
        // Uma criatura que entra no caminho não muda o plano: desviar de quem nos segue é dançar
        // com ela para sempre.
        let ainda_vale = self.plano.first().is_some_and(|&fim| serve(fim))
            && self.plano.last().is_some_and(|&passo| passo.distancia(aqui) == 1);
        if !ainda_vale {
            self.plano = sabe.caminho(serve)?.into_iter().rev().collect();
        }
        Direcao::entre(aqui, *self.plano.last()?)
    }

    fn segue_correndo(&self, sabe: Conhecimento, direcao: Direcao) -> bool {
        let aqui = sabe.ficha.pos();
        let aberta = |pos| sabe.tile_em(pos).is_some_and(Tile::eh_passavel);
        let mut lados =
            Direcao::TODAS.into_iter().filter(|&lado| lado != direcao && lado != direcao.oposta());
        let abriu_um_lado = lados.any(|lado| {
            aberta(aqui.vizinha(lado)) && !aberta(aqui.vizinha(direcao.oposta()).vizinha(lado))
        });
        let ha_algo = sabe.tile_em(aqui) != Some(Tile::Chao)
            || sabe.loja_aqui().is_some()
            || sabe.itens().any(|achado| achado.pos == aqui);
        aberta(aqui.vizinha(direcao)) && (self.passos == 0 || !(abriu_um_lado || ha_algo))
    }
}
