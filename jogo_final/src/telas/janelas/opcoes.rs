//! A janela em que o jogador responde a uma pergunta: a de um altar, ou a de uma regra.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos, Retangulo, TelaAscii};

use super::janela::{Dicas, Janela, Pedido};
use crate::regras::{Catalogo, Opcao, Ordem, Partida};
use crate::telas::lista::Lista;
use crate::telas::regioes::Regioes;

/// Uma para o nome, e três para a explicação e o espaço até a opção seguinte.
const LINHAS_POR_OPCAO: i32 = 4;

#[derive(Default)]
pub struct Opcoes {
    lista: Lista,
}

impl Opcoes {
    fn desenhar_opcao(&self, tela: &mut TelaAscii, y: i32, indice: usize, opcao: &Opcao) {
        self.lista.botao(tela, indice, y, LINHAS_POR_OPCAO);
        let seta = if indice == self.lista.cursor { '►' } else { ' ' };
        let marca = format!("{seta} {} ", indice + 1);
        let pos = tela.desenhar_string(Pos::new(0, y), &marca, Cor::Amarelo.negrito());
        tela.desenhar_string(pos, &opcao.nome, Cor::Magenta.negrito());
        let largura = tela.tamanho().largura - pos.x;
        let area = Retangulo::new(pos.x, y + 1, largura, LINHAS_POR_OPCAO - 1);
        tela.painel(area, |tela| {
            tela.paragrafo(0, &opcao.explicacao, Cor::Padrao);
        });
    }
}

impl Janela for Opcoes {
    /// A escolha não tem volta. Por isso o número só aponta a opção, e o Enter a confirma.
    fn tecla(&mut self, tecla: Tecla, partida: &Partida) -> Pedido {
        let pergunta = partida.conhecimento().pergunta();
        let total = pergunta.map_or(0, |pergunta| pergunta.opcoes.len());
        match (self.lista.tecla(tecla, total), tecla) {
            (Some(indice), Tecla::Enter) => Pedido::Jogar(Ordem::Escolher(indice)),
            (_, Tecla::Esc) => Pedido::Fechar,
            _ => Pedido::Nada,
        }
    }

    fn dicas(&self, _: &Catalogo) -> Dicas {
        &[("↑↓", "escolhe"), ("Enter", "confirma"), ("Esc", "volta")]
    }

    fn desenhar(&self, tela: &mut TelaAscii, regioes: Regioes, partida: &Partida) {
        let Some(pergunta) = partida.conhecimento().pergunta() else { return };
        let Some(escolha) = partida.catalogo.escolha(&pergunta.escolha) else { return };
        let total = pergunta.opcoes.len();
        let titulo = format!("{}: {} de {total}", escolha.nome, self.lista.cursor + 1);
        tela.caixa(regioes.caixa(15), &titulo, |tela| {
            let mut y = tela.paragrafo(0, escolha.texto, Cor::Padrao);
            if !regioes.estreita {
                y += 1;
            }
            // Se não cabem todas, a lista rola para que a apontada apareça.
            let cabem = ((tela.tamanho().altura - y + 1) / LINHAS_POR_OPCAO).max(1) as usize;
            let primeira = (self.lista.cursor + 1).saturating_sub(cabem);
            for (indice, opcao) in pergunta.opcoes.iter().enumerate().skip(primeira).take(cabem) {
                self.desenhar_opcao(tela, y, indice, opcao);
                y += LINHAS_POR_OPCAO;
            }
        });
    }
}
