//! Os itens: pegar, dar, tirar, usar, atirar e largar.

use cap12_mapa::Pos;
use cap34_strategy_command::Id;

use super::rodada::Rodada;
use crate::regras::catalogo::{Fato, TipoDeItem};
use crate::regras::estado::{
    ALTURA_DA_PILHA, CAPACIDADE_DA_BOLSA, Efeito, Item, ItemNoChao, MAIOR_NUMERO,
};
use crate::regras::eventos::{Evento, Meio};
use crate::regras::ordem::Recusa;

impl Rodada<'_> {
    /// Põe na bolsa tantos itens com este nome. Os que não cabem ficam aos pés do herói.
    pub fn dar(&mut self, item: &str, quantos: usize) {
        let Some(tipo) = self.catalogo.tipo_de_item(item) else {
            return self.falta_na_receita(item, "itens");
        };
        for item in vec![tipo.criar(); quantos.min(ALTURA_DA_PILHA)] {
            if self.estado.progresso.heroi.tem_lugar_para(&item) {
                self.guardar(item);
            } else {
                let pos = self.heroi().pos();
                self.estado.andar.objetos.deixar(pos, item);
            }
        }
    }

    /// Dá ao herói uma arma ou uma armadura, já em uso.
    pub fn dar_equipado(&mut self, item: &str) {
        self.dar(item, 1);
        let heroi = &self.estado.progresso.heroi;
        if let Some(indice) =
            heroi.bolsa.iter().position(|um| um.nome == item && heroi.ganho_com(um).is_some())
        {
            self.equipar(indice);
        }
    }

    /// Tira da bolsa um item com este nome, e diz se havia um.
    pub fn tirar(&mut self, item: &str) -> bool {
        if self.catalogo.tipo_de_item(item).is_none() {
            self.falta_na_receita(item, "itens");
        }
        let bolsa = &mut self.estado.progresso.heroi.bolsa;
        let Some(indice) = bolsa.iter().rposition(|um| um.nome == item) else {
            return false;
        };
        bolsa.remove(indice);
        true
    }

    /// Põe no chão um item com este nome, se na casa se pode pisar.
    pub fn deixar(&mut self, item: &str, pos: Pos) {
        let Some(tipo) = self.catalogo.tipo_de_item(item) else {
            return self.falta_na_receita(item, "itens");
        };
        if self.mapa().eh_passavel(pos) {
            self.estado.andar.objetos.deixar(pos, tipo.criar());
        }
    }

    /// Dá moedas ao herói ou, com um número negativo, tira-as dele, até acabarem.
    pub fn dar_ouro(&mut self, moedas: i32) {
        self.estado.progresso.heroi.ouro =
            self.ouro().saturating_add(moedas).clamp(0, MAIOR_NUMERO);
        if moedas > 0 {
            self.contar(Evento::GanhouOuro(moedas.min(MAIOR_NUMERO)));
        }
    }

    pub(super) fn atirar(&mut self, alvo: Pos) -> Result<(), Recusa> {
        let municao =
            self.estado.progresso.heroi.municao(self.catalogo).ok_or(Recusa::SemArmaDeTiro)?;
        let id = self.criatura_na_mira(Some(alvo))?;
        if !self.tirar(municao) {
            return Err(Recusa::SemMunicao(municao));
        }
        self.anotar(Fato::Usou { item: municao.into(), alvo: Some(alvo) });
        let dano = self.sortear_o_dano_da_arma(id, Meio::Direto, 100);
        self.causar_dano(dano);
        Ok(())
    }

    pub(super) fn pegar(&mut self) -> Result<(), Recusa> {
        let pos = self.heroi().pos();
        let heroi = &self.estado.progresso.heroi;
        let no_chao = &self.estado.andar.objetos.no_chao;
        let aqui: Vec<&ItemNoChao> = no_chao.iter().filter(|achado| achado.pos == pos).collect();
        if aqui.is_empty() {
            return Err(Recusa::NadaNoChao);
        }
        if !aqui.iter().any(|achado| heroi.tem_lugar_para(&achado.item)) {
            return Err(Recusa::BolsaCheia);
        }
        self.recolher(|_| true);
        Ok(())
    }

    /// Pega, do que há sob os pés do herói, o que `interessa`.
    pub(super) fn recolher(&mut self, interessa: fn(&ItemNoChao) -> bool) {
        let pos = self.estado.heroi().pos();
        let no_chao = &mut self.estado.andar.objetos.no_chao;
        let achados: Vec<ItemNoChao> =
            no_chao.extract_if(.., |achado| achado.pos == pos && interessa(achado)).collect();
        for achado in achados {
            if self.estado.progresso.heroi.tem_lugar_para(&achado.item) {
                self.contar(Evento::Pegou(achado.item.clone()));
                self.anotar(Fato::Pegou { item: achado.item.nome.to_string() });
                self.guardar(achado.item);
            } else {
                self.contar(Evento::NaoCoube(achado.item.clone()));
                self.estado.andar.objetos.no_chao.push(achado);
            }
        }
    }

    pub(super) fn guardar(&mut self, item: Item) {
        let heroi = &mut self.estado.progresso.heroi;
        match item.efeito {
            Efeito::Ouro(moedas) => self.dar_ouro(moedas),
            Efeito::Luz(luz) => {
                heroi.luzes.insert(luz);
            }
            _ => {
                // Os itens iguais ficam juntos na bolsa.
                let ultimo_igual = heroi.bolsa.iter().rposition(|outro| *outro == item);
                match ultimo_igual {
                    Some(indice) => heroi.bolsa.insert(indice + 1, item),
                    None => heroi.bolsa.push(item),
                }
            }
        }
    }

    pub(super) fn da_bolsa(&self, indice: usize) -> Result<Item, Recusa> {
        self.estado.progresso.heroi.bolsa.get(indice).cloned().ok_or(Recusa::NaoTem)
    }

    pub(super) fn usar(&mut self, indice: usize, alvo: Option<Pos>) -> Result<(), Recusa> {
        let item = self.da_bolsa(indice)?;
        if let Efeito::Arma(_) | Efeito::Armadura(_) = item.efeito {
            self.equipar(indice);
            self.contar(Evento::Equipou(item));
            return Ok(());
        }
        // O item sai da bolsa antes de fazer efeito, porque o efeito pode mexer na bolsa.
        self.estado.progresso.heroi.bolsa.remove(indice);
        self.anotar(Fato::Usou { item: item.nome.to_string(), alvo });
        let tipo = self.catalogo.tipo_de_item(&item.nome);
        let verbo = tipo.map_or("usa", TipoDeItem::verbo);
        self.contar(Evento::Usou { item: item.clone(), verbo });
        match item.efeito {
            Efeito::Cura(pontos) => {
                self.curar(pontos.saturating_mul(self.ajustes().pocoes) / 100)?
            }
            Efeito::Disparo(dano) => self.ferir(self.criatura_na_mira(alvo)?, dano),
            Efeito::Confusao => self.confundir(self.criatura_na_mira(alvo)?),
            Efeito::Teleporte => self.teleportar()?,
            Efeito::Proprio => {
                let uso = tipo.and_then(|tipo| tipo.uso);
                self.aplicar(uso.ok_or(Recusa::SemUso)?, alvo)?
            }
            Efeito::Nenhum => return Err(Recusa::Outra("Isso não se usa assim: basta levá-lo.")),
            _ => self.guardar(item),
        }
        Ok(())
    }

    /// O que estava equipado volta para a bolsa.
    fn equipar(&mut self, indice: usize) {
        let heroi = &mut self.estado.progresso.heroi;
        let ficha = &mut self.estado.andar.mundo[Id::HEROI];
        let item = heroi.bolsa.remove(indice);
        let ganho = heroi.ganho_com(&item).unwrap_or(0);
        let antigo = if let Efeito::Arma(_) = item.efeito {
            ficha.arma += ganho;
            heroi.arma.replace(item)
        } else {
            ficha.defesa += ganho;
            heroi.armadura.replace(item)
        };
        if let Some(antigo) = antigo {
            heroi.bolsa.insert(indice, antigo);
        }
        // Se o item novo saiu de uma pilha, a pilha continua na bolsa, e o antigo pode não caber.
        if heroi.pilhas().len() > CAPACIDADE_DA_BOLSA {
            let item = heroi.bolsa.remove(indice);
            let pos = ficha.pos();
            self.contar(Evento::Largou(item.clone()));
            self.estado.andar.objetos.no_chao.push(ItemNoChao { pos, item, largado: true });
        }
    }

    pub(super) fn largar(&mut self, indice: usize) -> Result<(), Recusa> {
        let item = self.da_bolsa(indice)?;
        let pos = self.heroi().pos();
        self.estado.progresso.heroi.bolsa.remove(indice);
        self.contar(Evento::Largou(item.clone()));
        self.estado.andar.objetos.no_chao.push(ItemNoChao { pos, item, largado: true });
        Ok(())
    }
}
