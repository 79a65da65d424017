//! O que o jogador sabe. As telas, as viagens e os robôs só enxergam a partida por aqui, e por isso
//! nenhum deles tem como trapacear.

use cap12_mapa::caminhos::ate_a_mais_proxima;
use cap12_mapa::{Pos, Tamanho, TelaAscii, Tile};
use cap19_campo_visao::{Visibilidade, desenhar_com_nevoa};
use cap34_strategy_command::{Ficha, Id, Inimigo, Mundo, calcular_dano, desenhar_personagens};

use super::andar::{Andar, ItemNoChao};
use super::estado::Progresso;
use super::golpes::PORCENTO_DE_VIDA_BAIXA;
use super::rodada::PORCENTO_DO_FOLEGO;
use super::{Especie, Heroi, Item, Linha, Loja, Partida, Postura};

#[derive(Clone, Copy)]
pub struct Conhecimento<'a> {
    partida: &'a Partida,
    andar: &'a Andar,
    mundo: &'a Mundo,
    pub ficha: &'a Ficha,
    pub heroi: &'a Heroi,
    pub progresso: &'a Progresso,
}

/// Uma criatura à vista.
pub struct Avistada<'a> {
    pub id: Id,
    pub ficha: &'a Ficha,
    pub especie: &'static Especie,
    inimigo: &'a Inimigo,
}

impl Avistada<'_> {
    pub fn postura(&self) -> Postura {
        Postura::de(self.inimigo.estrategia.as_ref())
    }

    /// Quantos dos seus ataques comuns matam `alvo`.
    pub fn golpes_para_matar(&self, alvo: &Ficha) -> i32 {
        let mut alvo = alvo.clone();
        if self.especie.fura_defesa {
            alvo.defesa = 0;
        }
        golpes_para_matar(self.ficha, &alvo)
    }

    pub fn simbolo(&self) -> String {
        self.inimigo.simbolo()
    }
}

/// Quantos golpes médios `atacante` precisa para matar `alvo`.
pub fn golpes_para_matar(atacante: &Ficha, alvo: &Ficha) -> i32 {
    let dano = calcular_dano(atacante.arma, alvo.defesa);
    (alvo.hp + dano - 1) / dano
}

impl<'a> Conhecimento<'a> {
    pub(super) fn new(partida: &'a Partida) -> Self {
        let (estado, progresso) = (&partida.estado, &partida.estado.progresso);
        Self {
            partida,
            andar: &estado.andar,
            mundo: &estado.andar.mundo,
            ficha: estado.ficha(),
            heroi: &progresso.heroi,
            progresso,
        }
    }

    pub fn vida_baixa(self) -> bool {
        self.ficha.hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA)
    }

    /// Se o tempo ainda traz vida de volta.
    pub fn recuperando_folego(self) -> bool {
        self.ficha.hp_abaixo_de(PORCENTO_DO_FOLEGO)
    }

    pub fn diario(self) -> impl DoubleEndedIterator<Item = &'a Linha> {
        self.partida.estado.diario.0.iter()
    }

    pub fn tamanho_do_mapa(self) -> Tamanho {
        self.mundo.mapa().area().tamanho()
    }

    pub fn visibilidade(self, pos: Pos) -> Visibilidade {
        match self.andar.memoria.contem(pos) {
            true if self.ve(pos) => Visibilidade::Visivel,
            true => Visibilidade::Explorado,
            false => Visibilidade::Desconhecido,
        }
    }

    pub fn ve(self, pos: Pos) -> bool {
        self.partida.olhos.veem(pos)
    }

    /// O terreno, se já foi visto. Sabe-se que fora do mapa é parede.
    pub fn tile_em(self, pos: Pos) -> Option<Tile> {
        let mapa = self.mundo.mapa();
        (self.andar.memoria.contem(pos) || !mapa.area().contem(pos)).then(|| mapa.tile_em(pos))
    }

    /// Se alguma vizinha da casa nunca foi vista.
    pub fn beira_o_desconhecido(self, pos: Pos) -> bool {
        pos.vizinhas().into_iter().any(|vizinha| self.tile_em(vizinha).is_none())
    }

    /// As criaturas à vista, da mais próxima à mais distante.
    pub fn criaturas(self) -> Vec<Avistada<'a>> {
        let avistar = |(id, inimigo): (Id, &'a Inimigo)| Avistada {
            id,
            ficha: &inimigo.ficha,
            especie: self.partida.catalogo.especie(inimigo.ficha.letra),
            inimigo,
        };
        let a_vista = self.mundo.inimigos().filter(|(_, inimigo)| self.ve(inimigo.ficha.pos()));
        let mut criaturas: Vec<Avistada> = a_vista.map(avistar).collect();
        criaturas.sort_by_key(|criatura| criatura.ficha.pos().distancia(self.ficha.pos()));
        criaturas
    }

    /// Onde elas estão, na mesma ordem.
    pub fn casas_das_criaturas(self) -> Vec<Pos> {
        self.criaturas().iter().map(|criatura| criatura.ficha.pos()).collect()
    }

    pub fn ve_criatura_em(self, pos: Pos) -> bool {
        self.ve(pos) && self.mundo.quem_esta_em(pos).is_some_and(|id| id != Id::HEROI)
    }

    /// Os itens que estão em casas já vistas.
    pub fn itens(self) -> impl Iterator<Item = &'a ItemNoChao> {
        self.andar.objetos.no_chao.iter().filter(move |achado| self.tile_em(achado.pos).is_some())
    }

    /// Os itens que o herói sabe que há na casa.
    pub fn itens_em(self, pos: Pos) -> impl Iterator<Item = &'a Item> {
        self.itens().filter(move |achado| achado.pos == pos).map(|achado| &achado.item)
    }

    /// A banca do mercador, se já foi vista.
    pub fn loja(self) -> Option<&'a Loja> {
        self.andar.objetos.loja.as_ref().filter(|loja| self.tile_em(loja.pos).is_some())
    }

    pub fn profundidade(self) -> usize {
        self.partida.andar()
    }

    pub fn no_ultimo_andar(self) -> bool {
        self.profundidade() >= self.partida.catalogo.andares.len()
    }

    /// Se o herói está na escada que desce.
    pub fn na_escada(self) -> bool {
        self.tile_em(self.ficha.pos()) == Some(Tile::EscadaDesce)
    }

    /// A banca, se o herói está nela.
    pub fn loja_aqui(self) -> Option<&'a Loja> {
        self.loja().filter(|loja| loja.pos == self.ficha.pos())
    }

    /// O caminho, por chão conhecido, até a casa mais próxima que `serve`. Se pode, contorna as
    /// criaturas à vista.
    pub fn caminho(self, serve: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
        let ocupadas = self.casas_das_criaturas();
        let buscar = |evitadas: &[Pos]| {
            let livre =
                |pos| self.andar.memoria.contem(pos) && (!evitadas.contains(&pos) || serve(pos));
            ate_a_mais_proxima(self.mundo.mapa(), self.ficha.pos(), livre, &serve)
        };
        match buscar(&ocupadas) {
            None if !ocupadas.is_empty() => buscar(&[]),
            caminho => caminho,
        }
    }

    /// Desenha o terreno conhecido; depois, o que `objetos` quiser; por cima, quem está à vista.
    pub fn desenhar(self, tela: &mut TelaAscii, canto: Pos, objetos: impl FnOnce(&mut TelaAscii)) {
        desenhar_com_nevoa(tela, self.mundo.mapa(), canto, |pos| self.visibilidade(pos));
        objetos(tela);
        desenhar_personagens(tela, self.mundo, canto, |Inimigo { ficha, .. }| {
            self.ve(ficha.pos()).then(|| self.partida.catalogo.especie(ficha.letra).cor)
        });
    }
}
