//! O mercador: comprar e vender.

use super::rodada::Rodada;
use crate::regras::estado::{Efeito, Loja};
use crate::regras::eventos::Evento;
use crate::regras::ordem::Recusa;

impl Rodada<'_> {
    fn loja(&mut self) -> Result<&mut Loja, Recusa> {
        let aqui = self.estado.heroi().pos();
        let loja = self.estado.andar.objetos.loja.as_mut();
        loja.filter(|loja| loja.pos == aqui).ok_or(Recusa::SemLoja)
    }

    pub(super) fn comprar(&mut self, indice: usize) -> Result<(), Recusa> {
        let item = self.loja()?.estoque.get(indice).cloned().ok_or(Recusa::NaoTem)?;
        let heroi = &mut self.estado.progresso.heroi;
        if let Efeito::Luz(luz) = item.efeito
            && heroi.luzes.contains(&luz)
        {
            return Err(Recusa::MesmaLuz);
        }
        if heroi.ouro < item.preco {
            return Err(Recusa::SemOuro);
        }
        if !heroi.tem_lugar_para(&item) {
            return Err(Recusa::BolsaCheia);
        }
        heroi.ouro -= item.preco;
        self.loja()?.estoque.remove(indice);
        self.loja()?.ja_negociou = true;
        self.contar(Evento::Comprou(item.clone()));
        self.guardar(item);
        Ok(())
    }

    pub(super) fn vender(&mut self, indice: usize) -> Result<(), Recusa> {
        let item = self.da_bolsa(indice)?;
        self.loja()?.estoque.push(item.clone());
        self.loja()?.ja_negociou = true;
        let heroi = &mut self.estado.progresso.heroi;
        heroi.ouro += item.preco_de_revenda();
        heroi.bolsa.remove(indice);
        self.contar(Evento::Vendeu(item));
        Ok(())
    }
}
