//! O que se pode fazer agora. A linha de teclas, a ajuda e os botões de uma página saem todos daqui.

use super::tecla::Tecla;
use crate::texto::largura;
use crate::{Cor, Pos, Retangulo, Tamanho, TelaAscii};

/// Uma tecla, e o que ela faz neste momento.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Controle {
    /// A tecla, como o jogador a lê: `x`, `Enter`, `Esc` ou `Tab`; ou um grupo, como `wasd`.
    pub nome: String,
    /// O efeito, numa palavra ou duas.
    pub rotulo: String,
}

impl Controle {
    /// Um controle para cada par de nome e rótulo.
    pub fn lista(pares: &[(&str, &str)]) -> Vec<Self> {
        pares.iter().map(|&(nome, rotulo)| Self::new(nome, rotulo)).collect()
    }

    /// A tecla que tem este nome, com este efeito.
    pub fn new(nome: impl Into<String>, rotulo: impl Into<String>) -> Self {
        Self { nome: nome.into(), rotulo: rotulo.into() }
    }

    /// A tecla a apertar. Um grupo não tem uma só.
    pub fn tecla(&self) -> Option<Tecla> {
        match self.nome.as_str() {
            "Enter" => Some(Tecla::Enter),
            "Esc" => Some(Tecla::Esc),
            "Tab" => Some(Tecla::Tab),
            "F1" => Some(Tecla::F1),
            nome => nome.parse().ok().map(Tecla::Caractere),
        }
    }
}

impl Tamanho {
    /// Numa janela estreita, como a de um celular, os painéis ficam embaixo do mapa, e não ao lado.
    pub fn eh_estreito(self) -> bool {
        self.largura < 60
    }

    /// Quantas linhas o [`rodape`](TelaAscii::rodape) ocupa.
    #[doc(hidden)]
    pub fn linhas_do_rodape(self) -> i32 {
        if self.eh_estreito() { 2 } else { 1 }
    }
}

impl TelaAscii {
    /// Escreve os controles no pé da tela, enquanto couberem inteiros. Cada um pode ser tocado.
    pub fn rodape(&mut self, controles: &[Controle]) {
        self.tem_rodape = true;
        let tamanho = self.tamanho();
        let mut pos = Pos::new(0, tamanho.altura - tamanho.linhas_do_rodape());
        for controle @ Controle { nome, rotulo } in controles {
            let colunas = largura(nome) + 1 + largura(rotulo);
            if pos.x + colunas > tamanho.largura {
                pos = Pos::new(0, pos.y + 1);
            }
            if pos.y == tamanho.altura {
                break;
            }
            if let Some(tecla) = controle.tecla() {
                self.botao(Retangulo::new(pos.x, pos.y, colunas, 1), tecla);
            }
            pos = self.desenhar_string(pos, nome, Cor::Amarelo.negrito());
            pos = self.desenhar_string(pos, &format!(" {rotulo}  "), Cor::Padrao);
        }
    }
}
