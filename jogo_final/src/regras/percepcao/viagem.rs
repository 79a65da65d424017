//! Ordens que duram vários turnos: explorar, viajar, correr e descansar. Um evento
//! importante, como avistar uma criatura, interrompe a viagem.

use cap12_mapa::{Direcao, Pos, Tile};

use super::conhecimento::Conhecimento;
use crate::regras::catalogo::Recarga;
use crate::regras::ordem::Ordem;

const DISTANCIA_DA_LUTA: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destino {
    /// O item que caiba na bolsa ou a borda do desconhecido, o que estiver mais perto.
    Exploracao,
    Escada,
    Loja,
    Altar,
    /// Uma casa que o jogador apontou.
    Casa(Pos),
    /// Em linha reta, até uma parede, uma porta, uma bifurcação ou algo no chão.
    Corrida(Direcao),
    /// Até o tempo não trazer mais vida nem recarga.
    Descanso,
}

/// Por que uma viagem não segue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parada {
    /// Há alguém na próxima casa.
    Barrada,
    /// O único caminho passa por este terreno perigoso, ou o herói descansaria em cima dele.
    Perigo(&'static str),
    /// Há uma luta em curso, e ela não se decide sozinha.
    EmCombate,
    /// Chegou, ou não sabe como chegar.
    SemMaisPassos,
}

#[derive(Clone, Debug)]
pub struct Viagem {
    pub destino: Destino,
    /// Os passos que faltam, do último ao próximo. Guardá-los poupa uma busca por turno.
    plano: Vec<Pos>,
    ja_andou: bool,
}

impl Viagem {
    pub fn new(destino: Destino) -> Self {
        Self { destino, plano: Vec::new(), ja_andou: false }
    }

    /// A próxima ordem, que nunca é um ataque.
    pub fn proxima_ordem(&mut self, sabe: Conhecimento) -> Result<Ordem, Parada> {
        if self.ha_luta(sabe) {
            return Err(Parada::EmCombate);
        }
        if self.destino == Destino::Descanso {
            return descansar(sabe);
        }
        let direcao = self.proximo_passo(sabe).ok_or(Parada::SemMaisPassos)?;
        if sabe.passo_esbarra(direcao) {
            return Err(Parada::Barrada);
        }
        let adiante = sabe.ficha.pos().vizinha(direcao);
        if let Some(terreno) = sabe.terreno_em(adiante)
            && terreno.perigoso
        {
            return Err(Parada::Perigo(terreno.nome));
        }
        self.ja_andou = true;
        Ok(Ordem::Andar(direcao))
    }

    /// Se uma luta impede a viagem. A exploração é interrompida por um caçador à vista e perto. As
    /// outras caminhadas, como a fuga para a escada, só param quando o caçador encosta no herói.
    fn ha_luta(&self, sabe: Conhecimento) -> bool {
        let limite = match self.destino {
            Destino::Descanso => return sabe.em_combate(),
            Destino::Exploracao => DISTANCIA_DA_LUTA,
            _ => 1,
        };
        let ha_cacador = sabe.criaturas().iter().any(|criatura| {
            let pos = criatura.ficha.pos();
            criatura.esta_cacando()
                && pos.distancia(sabe.ficha.pos()) <= limite
                && sabe.ha_linha_de_tiro(pos)
                && sabe.passo_contra(criatura).is_some()
        });
        ha_cacador || sabe.ameacas().next().is_some()
    }

    /// O próximo passo, mesmo que haja alguém nele.
    pub fn proximo_passo(&mut self, sabe: Conhecimento) -> Option<Direcao> {
        match self.destino {
            Destino::Descanso => None,
            Destino::Corrida(direcao) if self.segue_correndo(sabe, direcao) => Some(direcao),
            Destino::Corrida(_) => None,
            Destino::Escada => {
                self.rumo_a(sabe, |pos| sabe.tile_em(pos) == Some(Tile::EscadaDesce))
            }
            Destino::Casa(casa) => self.rumo_a(sabe, |pos| pos == casa),
            Destino::Loja => {
                let banca = sabe.loja()?.pos;
                self.rumo_a(sabe, |pos| pos == banca)
            }
            Destino::Altar => {
                let altar = sabe.altar()?.pos;
                self.rumo_a(sabe, |pos| pos == altar)
            }
            Destino::Exploracao => {
                let cobicados = itens_cobicados(sabe);
                self.rumo_a(sabe, |pos| cobicados.contains(&pos) || sabe.beira_o_desconhecido(pos))
            }
        }
    }

    /// O próximo passo até a casa mais próxima que `serve`.
    fn rumo_a(&mut self, sabe: Conhecimento, serve: impl Fn(Pos) -> bool) -> Option<Direcao> {
        let aqui = sabe.ficha.pos();
        if self.plano.last() == Some(&aqui) {
            self.plano.pop();
        }
        // Uma criatura que entra no caminho não muda o plano. Se o herói desviasse de quem o segue,
        // os dois ficariam indo de um lado para o outro para sempre.
        let ainda_vale = self.plano.first().is_some_and(|&fim| serve(fim))
            && self.plano.last().is_some_and(|&passo| {
                passo.distancia(aqui) == 1
                    && sabe.terreno().eh_passavel(passo)
                    && !sabe.eh_perigosa(passo)
            });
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
            || sabe.terreno_em(aqui).map(|um| um.nome)
                != sabe.terreno_em(aqui.vizinha(direcao)).map(|um| um.nome)
            || sabe.loja_aqui().is_some()
            || sabe.altar_aqui().is_some()
            || sabe.itens_em(aqui).next().is_some();
        let ha_motivo_para_parar = self.ja_andou && (abriu_um_lado || ha_algo);
        aberta(aqui.vizinha(direcao)) && !ha_motivo_para_parar
    }
}

fn descansar(sabe: Conhecimento) -> Result<Ordem, Parada> {
    if !descansar_adianta(sabe) {
        return Err(Parada::SemMaisPassos);
    }
    // Um terreno que age a cada turno, como o fogo, tira mais vida do que o descanso devolve.
    if let Some(terreno) = sabe.terreno_em(sabe.ficha.pos())
        && terreno.perigoso
        && terreno.a_cada_turno.is_some()
    {
        return Err(Parada::Perigo(terreno.nome));
    }
    Ok(Ordem::Esperar)
}

/// Se o tempo ainda traz vida ou recarga.
fn descansar_adianta(sabe: Conhecimento) -> bool {
    let recarregando = sabe.catalogo.tecnicas.iter().any(|tecnica| {
        matches!(tecnica.recarga, Recarga::Turnos(_)) && sabe.heroi.falta_para(tecnica).is_some()
    });
    sabe.recuperando_folego() || recarregando
}

/// Onde há um item que o herói não largou, e para o qual tem lugar.
fn itens_cobicados(sabe: Conhecimento) -> Vec<Pos> {
    sabe.itens()
        .filter(|achado| !achado.largado && sabe.heroi.tem_lugar_para(&achado.item))
        .map(|achado| achado.pos)
        .filter(|&pos| pos != sabe.ficha.pos())
        .collect()
}
