//! O que o jogador sabe. As telas, as viagens e os robôs só enxergam a partida por aqui, e por isso
//! nenhum deles tem como trapacear.

use cap12_mapa::{Direcao, MapaMasmorra, Pos, Tile};
use cap19_campo_visao::Visibilidade;
use cap34_strategy_command::{Ameaca, Ficha, Id, Mundo, calcular_dano};

use super::avistada::Avistada;
use super::olhos::Olhos;
use crate::regras::catalogo::{Ajustes, Catalogo, Condicao, Mira, PlanoDeAndar, Terreno, Uso};
use crate::regras::estado::{
    Andar, Efeito, Estado, Heroi, Item, ItemNoChao, Lado, Linha, Loja, PORCENTO_DE_VIDA_BAIXA,
    Pergunta, Progresso,
};
use crate::regras::ordem::Ordem;

#[derive(Clone, Copy)]
pub struct Conhecimento<'a> {
    pub(super) estado: &'a Estado,
    olhos: &'a Olhos,
    pub(super) andar: &'a Andar,
    pub(super) mundo: &'a Mundo,
    pub catalogo: &'static Catalogo,
    pub ficha: &'a Ficha,
    pub heroi: &'a Heroi,
    pub progresso: &'a Progresso,
}

impl<'a> Conhecimento<'a> {
    pub(crate) fn new(catalogo: &'static Catalogo, estado: &'a Estado, olhos: &'a Olhos) -> Self {
        let progresso = &estado.progresso;
        Self {
            estado,
            olhos,
            andar: &estado.andar,
            mundo: &estado.andar.mundo,
            catalogo,
            ficha: estado.heroi(),
            heroi: &progresso.heroi,
            progresso,
        }
    }

    pub fn vida_baixa(self) -> bool {
        self.ficha.hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA)
    }

    pub fn ajustes(self) -> Ajustes {
        self.heroi.ajustes(self.catalogo)
    }

    pub fn em_combate(self) -> bool {
        self.estado.em_combate()
    }

    /// Se esperar, agora, traz vida de volta.
    pub fn recuperando_folego(self) -> bool {
        self.ficha.hp_abaixo_de(self.ajustes().folego) && !self.em_combate()
    }

    /// As marcas de um golpe anunciado brilham: aparecem até no escuro.
    pub fn ameacas(self) -> impl Iterator<Item = &'a Ameaca> {
        self.estado.ameacas()
    }

    pub fn esta_ameacada(self, pos: Pos) -> bool {
        self.estado.esta_ameacada(pos)
    }

    /// Se andar nesta direção seria um ataque.
    pub fn passo_ataca(self, direcao: Direcao) -> bool {
        !self.estado.alvos_do_passo(self.catalogo, direcao).is_empty()
    }

    /// Se seria um ataque ou uma conversa, e não um passo.
    pub fn passo_esbarra(self, direcao: Direcao) -> bool {
        let vizinho = self.mundo.quem_esta_em(self.ficha.pos().vizinha(direcao));
        let responde = |id| self.catalogo.especie(self.mundo[id].letra).ao_esbarrar.is_some();
        self.passo_ataca(direcao)
            || vizinho.is_some_and(|id| responde(id) && self.estado.lado(id) != Lado::Aliado)
    }

    /// O passo que ataca a criatura ou, se ela ainda está longe, o que leva a ela.
    pub fn passo_contra(self, criatura: &Avistada) -> Option<Direcao> {
        let acerta = |&direcao: &Direcao| {
            self.estado.alvos_do_passo(self.catalogo, direcao).first() == Some(&criatura.id)
        };
        if let Some(direcao) = Direcao::TODAS.into_iter().find(acerta) {
            return Some(direcao);
        }
        let caminho = self.caminho(|pos| pos == criatura.ficha.pos())?;
        Direcao::entre(self.ficha.pos(), *caminho.first()?)
    }

    pub fn ha_linha_de_tiro(self, ate: Pos) -> bool {
        self.obstaculo(ate).is_none()
    }

    pub fn obstaculo(self, ate: Pos) -> Option<&'static str> {
        self.estado.obstaculo(self.catalogo, ate)
    }

    /// O tiro na criatura, se a arma atira, há munição, e ela está à vista e longe para um golpe.
    pub fn tiro_em(self, criatura: &Avistada) -> Option<Ordem> {
        let municao = self.heroi.municao(self.catalogo)?;
        let pos = criatura.ficha.pos();
        let na_mira =
            self.ve(pos) && self.estado.esta_a_vista(criatura.id) && self.ha_linha_de_tiro(pos);
        let esta_longe = pos.distancia(self.ficha.pos()) > 1;
        if na_mira && esta_longe && self.quantos(municao) > 0 {
            Some(Ordem::Atirar(pos))
        } else {
            None
        }
    }

    pub fn quantos(self, item: &str) -> usize {
        self.estado.quantos(item)
    }

    /// A ordem de usar o item ou a habilidade que tem este nome mirando no `alvo`.
    pub fn ordem_de_usar(self, nome: &str, alvo: Option<Pos>) -> Option<Ordem> {
        if let Some(indice) = self.heroi.bolsa.iter().position(|item| item.nome == nome) {
            return Some(Ordem::Usar(indice, alvo));
        }
        let indice = self.catalogo.tecnicas.iter().position(|tecnica| tecnica.nome == nome)?;
        Some(Ordem::Tecnica(indice, alvo))
    }

    /// A ordem de responder à pergunta em aberto com a opção que tem este nome.
    pub fn ordem_de_escolher(self, nome: &str) -> Option<Ordem> {
        let indice = self.pergunta()?.opcoes.iter().position(|opcao| opcao.nome == nome)?;
        Some(Ordem::Escolher(indice))
    }

    pub fn casa_da_inimiga_mais_proxima(self) -> Option<Pos> {
        self.inimigas().first().map(|uma| uma.ficha.pos())
    }

    pub fn condicoes_do_heroi(self) -> impl Iterator<Item = (&'static Condicao, i32)> {
        self.estado.condicoes_de(self.catalogo, Id::HEROI)
    }

    /// O que as regras querem mostrar no painel.
    pub fn linhas_das_regras(self) -> impl Iterator<Item = String> {
        let paineis = self.heroi.regras(self.catalogo).filter_map(|regra| regra.painel);
        let linhas = paineis.map(|escrever| escrever(self.estado));
        linhas.filter(|linha| !linha.is_empty())
    }

    /// O terreno de uma casa que já foi vista, como ele está agora.
    pub fn terreno_em(self, pos: Pos) -> Option<&'static Terreno> {
        if !self.andar.memoria.contem(pos) {
            return None;
        }
        self.estado.tipo_de_terreno(self.catalogo, pos)
    }

    /// As casas já vistas que têm este terreno.
    pub fn casas_de(self, terreno: &str) -> Vec<Pos> {
        self.andar
            .terrenos
            .casas_de(terreno)
            .filter(|&pos| self.andar.memoria.contem(pos))
            .collect()
    }

    /// O item da bolsa que abre este terreno.
    pub fn chave_para(self, terreno: &Terreno) -> Option<&'a Item> {
        let glifo_da_chave = terreno.chave?;
        self.heroi.bolsa.iter().find(|item| {
            let aparencia = self.catalogo.tipo_de_item(&item.nome).and_then(|tipo| tipo.aparencia);
            aparencia.is_some_and(|(glifo, _)| glifo == glifo_da_chave)
        })
    }

    pub fn ha_terrenos(self) -> bool {
        self.andar.terrenos.nomes().next().is_some()
    }

    pub fn eh_perigosa(self, pos: Pos) -> bool {
        self.terreno_em(pos).is_some_and(|terreno| terreno.perigoso)
    }

    /// O dano médio do próximo golpe comum do herói nesta criatura, com a luz e a surpresa de agora.
    pub fn dano_em(self, criatura: &Avistada) -> i32 {
        let forca = self.estado.forca_do_golpe(self.catalogo, criatura.id, 100);
        let dano = calcular_dano(self.ficha.arma, criatura.ficha.defesa);
        (dano.saturating_mul(forca).saturating_add(50) / 100).max(1)
    }

    /// O que o jogador tem de apontar para usar este item.
    pub fn mira_de(self, item: &Item) -> Mira {
        match item.efeito {
            Efeito::Disparo(_) | Efeito::Confusao => Mira::Criatura,
            Efeito::Proprio => {
                let uso = self.catalogo.tipo_de_item(&item.nome).and_then(|tipo| tipo.uso);
                uso.map_or(Mira::Nenhuma, Uso::mira)
            }
            _ => Mira::Nenhuma,
        }
    }

    pub fn diario(self) -> impl DoubleEndedIterator<Item = &'a Linha> {
        self.estado.diario.0.iter()
    }

    /// O mapa inteiro, só para desenhá-lo sob a névoa e medi-lo.
    pub fn terreno(self) -> &'a MapaMasmorra {
        self.mundo.mapa()
    }

    pub fn visibilidade(self, pos: Pos) -> Visibilidade {
        if !self.andar.memoria.contem(pos) {
            Visibilidade::Desconhecido
        } else if self.ve(pos) {
            Visibilidade::Visivel
        } else {
            Visibilidade::Explorado
        }
    }

    pub fn ve(self, pos: Pos) -> bool {
        self.olhos.veem(pos)
    }

    /// O tile da casa, se ela já foi vista. O herói sabe que fora do mapa tudo é parede.
    pub fn tile_em(self, pos: Pos) -> Option<Tile> {
        let mapa = self.mundo.mapa();
        let conhecida = self.andar.memoria.contem(pos) || !mapa.area().contem(pos);
        if conhecida { Some(mapa.tile_em(pos)) } else { None }
    }

    /// Se alguma vizinha da casa nunca foi vista.
    pub fn beira_o_desconhecido(self, pos: Pos) -> bool {
        pos.vizinhas().into_iter().any(|vizinha| self.tile_em(vizinha).is_none())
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

    /// O altar, se já foi visto e ainda não foi usado.
    pub fn altar(self) -> Option<&'a Pergunta> {
        self.andar.objetos.altar.as_ref().filter(|altar| self.tile_em(altar.pos).is_some())
    }

    /// O altar, se o herói está nele.
    pub fn altar_aqui(self) -> Option<&'a Pergunta> {
        self.altar().filter(|altar| altar.pos == self.ficha.pos())
    }

    /// A pergunta a que o herói pode responder agora.
    pub fn pergunta(self) -> Option<&'a Pergunta> {
        self.estado.pergunta()
    }

    /// Se uma regra fez uma pergunta no último turno.
    pub fn ha_pergunta_nova(self) -> bool {
        self.andar.objetos.pergunta.is_some()
    }

    pub fn plano(self) -> &'static PlanoDeAndar {
        self.estado.plano(self.catalogo)
    }

    pub fn profundidade(self) -> usize {
        self.estado.andar()
    }

    pub fn no_ultimo_andar(self) -> bool {
        self.profundidade() >= self.catalogo.andares.len()
    }

    /// Se o herói está na escada que desce.
    pub fn na_escada(self) -> bool {
        self.tile_em(self.ficha.pos()) == Some(Tile::EscadaDesce)
    }

    /// A banca, se o herói está nela.
    pub fn loja_aqui(self) -> Option<&'a Loja> {
        self.loja().filter(|loja| loja.pos == self.ficha.pos())
    }
}
