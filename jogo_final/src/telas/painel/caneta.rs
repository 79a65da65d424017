//! Como o painel arruma os seus itens: um por linha ou, se está deitado, lado a lado.

use cap12_mapa::texto::largura;
use cap12_mapa::{Cor, Estilo, Pos, TelaAscii};
use cap19_campo_visao::barra;

/// Escreve os itens do painel, lembrando onde parou. O que passa da última linha fica de fora.
pub struct Caneta<'a> {
    pub tela: &'a mut TelaAscii,
    /// Numa tela estreita, o painel fica deitado, e os itens dividem as linhas.
    pub deitada: bool,
    pub pos: Pos,
    /// Os pedaços do item que está sendo montado.
    trechos: Vec<(String, Estilo)>,
}

impl<'a> Caneta<'a> {
    pub fn new(tela: &'a mut TelaAscii, deitada: bool) -> Self {
        Self { tela, deitada, pos: Pos::new(0, 0), trechos: Vec::new() }
    }

    /// Acrescenta um trecho ao item, sem escrevê-lo ainda.
    pub fn trecho(&mut self, texto: &str, estilo: impl Into<Estilo>) {
        self.trechos.push((texto.into(), estilo.into()));
    }

    /// Acrescenta o último trecho, e escreve o item inteiro.
    pub fn linha(&mut self, texto: &str, estilo: impl Into<Estilo>) {
        self.trecho(texto, estilo);
        let colunas: i32 = self.trechos.iter().map(|(texto, _)| largura(texto)).sum();
        let cabe_ao_lado = self.deitada && self.pos.x + colunas <= self.tela.tamanho().largura;
        if self.pos.x > 0 && !cabe_ao_lado {
            self.pos = Pos::new(0, self.pos.y + 1);
        }
        for (texto, estilo) in self.trechos.drain(..) {
            if self.pos.y < self.tela.tamanho().altura {
                self.pos = self.tela.desenhar_string(self.pos, &texto, estilo);
            }
        }
        self.pos.x += 2;
    }

    pub fn barra(&mut self, nome: &str, cheia: i32, total: i32, cor: Cor) {
        self.trecho(nome, Cor::Padrao);
        self.trecho(&barra(cheia, total, if self.deitada { 5 } else { 10 }), cor);
    }
}
