//! O balcão do mercador.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::texto::contar;
use cap12_mapa::{Cor, TelaAscii};

use super::janela::{Dicas, Janela, Pedido};
use crate::regras::{Catalogo, Conhecimento, Ordem, Partida, Pilha, empilhar};
use crate::telas::itens::desenhar_lista;
use crate::telas::lista::Lista;
use crate::telas::regioes::Regioes;

#[derive(Default)]
pub struct Loja {
    lista: Lista,
    vendendo: bool,
}

impl Loja {
    fn itens<'a>(&self, sabe: Conhecimento<'a>) -> Vec<Pilha<'a>> {
        if self.vendendo {
            empilhar(&sabe.heroi.bolsa)
        } else if let Some(loja) = sabe.loja_aqui() {
            empilhar(&loja.estoque)
        } else {
            Vec::new()
        }
    }
}

impl Janela for Loja {
    /// A lista muda a cada negócio. Por isso o número só aponta o item, e o Enter compra ou vende.
    fn tecla(&mut self, tecla: Tecla, partida: &Partida) -> Pedido {
        let pilhas = self.itens(partida.conhecimento());
        let escolhida = self.lista.tecla(tecla, pilhas.len());
        if tecla == Tecla::Enter
            && let Some(lugar) = escolhida
        {
            let indice = pilhas[lugar].indice;
            let ordem = if self.vendendo { Ordem::Vender(indice) } else { Ordem::Comprar(indice) };
            return Pedido::JogarSemFechar(ordem);
        }
        if tecla == Tecla::Esc {
            return Pedido::Fechar;
        }
        if tecla == Tecla::Tab {
            self.vendendo = !self.vendendo;
            self.lista = Lista::default();
        }
        Pedido::Nada
    }

    fn dicas(&self, _: &Catalogo) -> Dicas {
        if self.vendendo {
            &[("↑↓", "escolhe"), ("Enter", "vende"), ("Tab", "comprar"), ("Esc", "volta")]
        } else {
            &[("↑↓", "escolhe"), ("Enter", "compra"), ("Tab", "vender"), ("Esc", "volta")]
        }
    }

    fn desenhar(&self, tela: &mut TelaAscii, regioes: Regioes, partida: &Partida) {
        let sabe = partida.conhecimento();
        let negocio = if !self.vendendo {
            "Comprar"
        } else if regioes.estreita {
            "Vender"
        } else {
            "Vender, pela metade"
        };
        let titulo =
            format!("{negocio}: você tem {}", contar(sabe.heroi.ouro.into(), "moeda", "moedas"));
        let linha = |pilha: &Pilha| {
            let item = pilha.item;
            let preco = if self.vendendo { item.preco_de_revenda() } else { item.preco };
            let cor =
                if self.vendendo || preco <= sabe.heroi.ouro { Cor::Padrao } else { Cor::Cinza };
            (format!("{preco:4}"), cor)
        };
        tela.caixa(regioes.caixa(18), &titulo, |tela| {
            desenhar_lista(tela, sabe, self.lista, &self.itens(sabe), linha)
        });
    }
}
