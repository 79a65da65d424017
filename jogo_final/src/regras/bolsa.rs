//! Os itens: pegar, usar e largar.

use cap12_mapa::Pos;
use cap34_strategy_command::Id;

use super::andar::ItemNoChao;
use super::{Efeito, Evento, Item, Recusa, Rodada};

impl Rodada<'_> {
    pub(super) fn pegar(&mut self) -> Result<(), Recusa> {
        let (pos, heroi) = (self.estado.ficha().pos(), &self.estado.progresso.heroi);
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
        let pos = self.estado.ficha().pos();
        let no_chao = &mut self.estado.andar.objetos.no_chao;
        let achados: Vec<ItemNoChao> =
            no_chao.extract_if(.., |achado| achado.pos == pos && interessa(achado)).collect();
        for achado in achados {
            if self.estado.progresso.heroi.tem_lugar_para(&achado.item) {
                self.eventos.push(Evento::Pegou(achado.item.clone()));
                self.guardar(achado.item);
            } else {
                self.eventos.push(Evento::NaoCoube(achado.item.clone()));
                self.estado.andar.objetos.no_chao.push(achado);
            }
        }
    }

    pub(super) fn guardar(&mut self, item: Item) {
        let heroi = &mut self.estado.progresso.heroi;
        match item.efeito {
            Efeito::Ouro(moedas) => heroi.ouro = (heroi.ouro + moedas).max(0),
            Efeito::Luz(luz) => _ = heroi.luzes.insert(luz),
            // Os iguais ficam juntos.
            _ => {
                let igual = heroi.bolsa.iter().rposition(|outro| *outro == item);
                heroi.bolsa.insert(igual.map_or(heroi.bolsa.len(), |indice| indice + 1), item);
            }
        }
    }

    pub(super) fn da_bolsa(&self, indice: usize) -> Result<Item, Recusa> {
        self.estado.progresso.heroi.bolsa.get(indice).cloned().ok_or(Recusa::NaoTem)
    }

    pub(super) fn usar(&mut self, indice: usize, alvo: Option<Pos>) -> Result<(), Recusa> {
        let item = self.da_bolsa(indice)?;
        if let Efeito::Arma(_) | Efeito::Armadura(_) = item.efeito {
            self.equipar(indice, item);
            return Ok(());
        }
        self.eventos.push(Evento::Usou(item.clone(), alvo));
        match item.efeito {
            Efeito::Cura(pontos) => self.curar(pontos * self.ajustes().pocoes / 100)?,
            Efeito::Disparo(dano) => self.ferir(self.mirar(alvo)?, dano),
            Efeito::Confusao => self.confundir(self.mirar(alvo)?),
            Efeito::Teleporte => self.teleportar()?,
            Efeito::Proprio => {
                let uso = self.catalogo.tipo_de_item(&item.nome).and_then(|tipo| tipo.uso);
                self.aplicar(uso.ok_or(Recusa::SemUso)?, alvo)?
            }
            _ => self.guardar(item),
        }
        self.estado.progresso.heroi.bolsa.remove(indice);
        Ok(())
    }

    /// O que estava equipado volta para a bolsa.
    fn equipar(&mut self, indice: usize, item: Item) {
        let (heroi, ficha) =
            (&mut self.estado.progresso.heroi, &mut self.estado.andar.mundo[Id::HEROI]);
        let ganho = heroi.ganho_com(&item).unwrap_or(0);
        let (lugar, numero) = match item.efeito {
            Efeito::Arma(_) => (&mut heroi.arma, &mut ficha.arma),
            _ => (&mut heroi.armadura, &mut ficha.defesa),
        };
        *numero += ganho;
        heroi.bolsa.splice(indice..=indice, lugar.replace(item.clone()));
        self.eventos.push(Evento::Equipou(item));
    }

    pub(super) fn largar(&mut self, indice: usize) -> Result<(), Recusa> {
        let (item, pos) = (self.da_bolsa(indice)?, self.estado.ficha().pos());
        self.eventos.push(Evento::Largou(self.estado.progresso.heroi.bolsa.remove(indice)));
        self.estado.andar.objetos.no_chao.push(ItemNoChao { pos, item, largado: true });
        Ok(())
    }
}
