//! O estado só guarda nomes. Estes métodos vão buscar no catálogo o que os nomes querem dizer.

use std::collections::{BTreeMap, BTreeSet};

use cap12_mapa::{Pos, Tile};
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::{Ficha, Id};

use super::Catalogo;
use super::condicao::{Condicao, DE_SEMPRE};
use super::especie::Especie;
use super::plano::PlanoDeAndar;
use super::regra::{Ajustes, Regra};
use super::tecnica::Tecnica;
use super::terreno::Terreno;
use super::textos::Personagem;
use super::tipo_de_item::{Manejo, TipoDeItem};
use crate::regras::estado::{
    Andar, Animo, Casa, Efeito, Estado, Heroi, Item, Jogada, Nomes, PlanoSalvo,
};

const VARIACAO_DO_DANO: i32 = 20;

impl Estado {
    pub(crate) fn plano(&self, catalogo: &Catalogo) -> &'static PlanoDeAndar {
        catalogo.plano(self.andar(), self.andar.objetos.lugar)
    }

    /// As condições de alguém, com os turnos que faltam a cada uma.
    pub(crate) fn condicoes_de(
        &self,
        catalogo: &Catalogo,
        id: Id,
    ) -> impl Iterator<Item = (&'static Condicao, i32)> {
        self.em_curso(id).iter().filter_map(|em_curso| {
            let condicao = catalogo.condicao(&em_curso.nome)?;
            Some((condicao, em_curso.turnos))
        })
    }

    pub(crate) fn tipo_de_terreno(
        &self,
        catalogo: &Catalogo,
        pos: Pos,
    ) -> Option<&'static Terreno> {
        catalogo.terreno(self.terreno_em(pos)?)
    }

    pub(crate) fn eh_perigosa(&self, catalogo: &Catalogo, pos: Pos) -> bool {
        self.tipo_de_terreno(catalogo, pos).is_some_and(|terreno| terreno.perigoso)
    }
}

impl Heroi {
    pub(crate) fn new(catalogo: &Catalogo) -> Self {
        let bolsa = catalogo.bolsa_inicial.iter().filter_map(|nome| catalogo.tipo_de_item(nome));
        let mut luzes = BTreeSet::from([Lanterna::Nada, Lanterna::Vela, Lanterna::Tocha]);
        if let Some(luz) = catalogo.luz_fixa {
            luzes.insert(luz);
        }
        Self {
            nivel: 1,
            xp: 0,
            ouro: 0,
            bolsa: bolsa.map(TipoDeItem::criar).collect(),
            arma: None,
            armadura: None,
            luzes,
            lanterna: catalogo.luz_fixa.unwrap_or(Lanterna::Tocha),
            recargas: BTreeMap::new(),
            reliquias: Vec::new(),
            ultimo_gesto: Jogada::Outro,
        }
    }

    pub(crate) fn ficha_inicial(nome: &str, personagem: &Personagem) -> Ficha {
        Ficha::new(nome, '@', Pos::default(), personagem.hp, personagem.ataque, 0)
            .com_variacao(VARIACAO_DO_DANO)
    }

    pub fn sabe(&self, tecnica: &Tecnica) -> bool {
        self.nivel >= tecnica.nivel
    }

    /// Quanto falta da recarga, se a habilidade está recarregando.
    pub fn falta_para(&self, tecnica: &Tecnica) -> Option<i32> {
        self.recargas.get(&tecnica.chave()).copied()
    }

    pub fn pode_usar(&self, tecnica: &Tecnica) -> bool {
        self.sabe(tecnica) && self.falta_para(tecnica).is_none()
    }

    pub fn manejo(&self, catalogo: &Catalogo) -> Manejo {
        let tipo = self.arma.as_ref().and_then(|arma| catalogo.tipo_de_item(&arma.nome));
        tipo.map_or(Manejo::Simples, |tipo| tipo.manejo)
    }

    /// As regras que valem para o herói: as do jogo, e as relíquias que ele leva.
    pub fn regras(&self, catalogo: &Catalogo) -> impl Iterator<Item = &'static Regra> {
        let reliquias = self.reliquias.iter().filter_map(|nome| catalogo.reliquia(nome));
        catalogo.regras.iter().chain(reliquias)
    }

    pub fn ajustes(&self, catalogo: &Catalogo) -> Ajustes {
        let mut ajustes = Ajustes::DE_SEMPRE;
        for regra in self.regras(catalogo) {
            if let Some(ajustar) = regra.ajustar {
                ajustar(&mut ajustes);
            }
        }
        ajustes
    }

    /// O nome do que a arma dele atira, se ela atira.
    pub fn municao(&self, catalogo: &Catalogo) -> Option<&'static str> {
        catalogo.tipo_de_item(&self.arma.as_ref()?.nome)?.municao
    }

    /// Se há na bolsa algo melhor que o equipado. Trocar de manejo é uma escolha, e não uma melhora.
    pub fn tem_o_que_equipar(&self, catalogo: &Catalogo) -> bool {
        let manejo = |item: &Item| catalogo.tipo_de_item(&item.nome).map(|tipo| tipo.manejo);
        self.bolsa.iter().any(|item| {
            let de_outro_manejo = matches!(item.efeito, Efeito::Arma(_))
                && self.arma.as_ref().is_some_and(|arma| manejo(arma) != manejo(item));
            self.ganho_com(item).is_some_and(|ganho| ganho > 0) && !de_outro_manejo
        })
    }
}

impl PlanoSalvo {
    pub fn de(catalogo: &Catalogo, andar: usize, lugar: usize) -> Self {
        Self {
            nome: catalogo.plano(andar, lugar).nome.into(),
            eh_o_ultimo: andar == catalogo.andares.len(),
        }
    }
}

impl Animo {
    pub fn de(especie: &Especie) -> Self {
        Self { lado: especie.lado, ..Self::default() }
    }
}

impl Andar {
    /// Como a casa ficaria, se ganhasse este terreno neste turno.
    pub(crate) fn casa_com(&self, terreno: &Terreno, pos: Pos, turno: u64) -> Casa {
        let debaixo = self.tile_debaixo(pos);
        Casa {
            pos,
            tile: terreno.tile().glifo(),
            custo: terreno.custo,
            terreno: Some((terreno.nome.into(), turno)),
            coberto: if debaixo == Tile::Chao { None } else { Some(debaixo.glifo()) },
        }
    }
}

impl Nomes {
    pub fn de(catalogo: &Catalogo) -> Self {
        let condicoes = catalogo.condicoes.iter().chain(DE_SEMPRE);
        Self {
            itens: catalogo.itens.iter().map(|item| item.nome).collect(),
            condicoes: condicoes.map(|condicao| condicao.nome).collect(),
            terrenos: catalogo.terrenos.iter().map(|terreno| terreno.nome).collect(),
            contadores: catalogo.contadores.iter().map(|contador| contador.nome).collect(),
            ..Self::default()
        }
    }
}
