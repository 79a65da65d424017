//! Os itens: pegar, usar e largar.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Pos, Retangulo};
use cap34_strategy_command::Id;

use super::andar::ItemNoChao;
use super::rodada::Rodada;
use super::{Efeito, Evento, Item, Recusa};

/// O teleporte não leva para mais longe que isto, em colunas ou em linhas.
const ALCANCE_DO_TELEPORTE: i32 = 40;

impl Rodada<'_> {
    pub fn pegar(&mut self) -> Result<(), Recusa> {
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
    pub fn recolher(&mut self, interessa: fn(&ItemNoChao) -> bool) {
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

    pub fn guardar(&mut self, item: Item) {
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

    pub fn da_bolsa(&self, indice: usize) -> Result<Item, Recusa> {
        self.estado.progresso.heroi.bolsa.get(indice).cloned().ok_or(Recusa::NaoTem)
    }

    pub fn usar(&mut self, indice: usize, alvo: Option<Pos>) -> Result<(), Recusa> {
        let (item, ficha) = (self.da_bolsa(indice)?, self.estado.ficha());
        match item.efeito {
            Efeito::Cura(_) if ficha.hp == ficha.hp_max => return Err(Recusa::VidaCheia),
            Efeito::Cura(pontos) => {
                self.gastar(indice);
                self.agir(|mundo| _ = mundo.curar(Id::HEROI, pontos));
            }
            Efeito::Disparo(dano) => {
                let alvo = self.criatura_em(alvo)?;
                self.gastar(indice);
                self.agir(|mundo| _ = mundo.ferir(Id::HEROI, alvo, dano));
            }
            Efeito::Confusao => {
                let alvo = self.criatura_em(alvo)?;
                self.gastar(indice);
                self.confundir(alvo);
            }
            Efeito::Teleporte => {
                let refugio = self.sortear_refugio().ok_or(Recusa::SemSaida)?;
                self.gastar(indice);
                self.estado.mundo().mover(Id::HEROI, refugio);
            }
            Efeito::Arma(_) | Efeito::Armadura(_) => self.equipar(indice, item),
            Efeito::Luz(_) | Efeito::Ouro(_) => {
                self.gastar(indice);
                self.guardar(item);
            }
        }
        Ok(())
    }

    fn gastar(&mut self, indice: usize) {
        self.eventos.push(Evento::Usou(self.estado.progresso.heroi.bolsa.remove(indice)));
    }

    /// Uma casa livre, sorteada na metade mais distante das que se alcançam a pé.
    fn sortear_refugio(&mut self) -> Option<Pos> {
        let (origem, mundo) = (self.estado.ficha().pos(), self.estado.mundo());
        let janela = Retangulo::ao_redor(origem, ALCANCE_DO_TELEPORTE);
        let campo = CampoDistancias::na_janela(janela, origem, |pos| mundo.mapa().eh_passavel(pos));
        let livres: Vec<Pos> =
            campo.alcancadas().iter().copied().filter(|&pos| mundo.esta_livre(pos)).collect();
        mundo.sorte().escolher(&livres[livres.len() / 2..]).copied()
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

    pub fn largar(&mut self, indice: usize) -> Result<(), Recusa> {
        let (item, pos) = (self.da_bolsa(indice)?, self.estado.ficha().pos());
        self.eventos.push(Evento::Largou(self.estado.progresso.heroi.bolsa.remove(indice)));
        self.estado.andar.objetos.no_chao.push(ItemNoChao { pos, item, largado: true });
        Ok(())
    }
}
