//! Peças de interface montadas com os traços básicos da tela.

use super::{Cor, Estilo, TelaAscii};
use crate::texto::{largura, quebrar};
use crate::{Pos, Retangulo};

impl TelaAscii {
    /// Entrega a `desenhar` uma tela em branco do tamanho de `area` e cola o resultado ali. O
    /// painel conta as casas a partir do próprio canto, e não tem como invadir o vizinho.
    pub fn painel(&mut self, area: Retangulo, desenhar: impl FnOnce(&mut TelaAscii)) {
        let area = area.intersecao(self.area());
        if area.casas() == 0 {
            return;
        }
        let mut painel = TelaAscii::new(area.tamanho());
        desenhar(&mut painel);
        self.colar(&painel, 0, area);
    }

    /// Copia para a `area` as linhas de uma tela da mesma largura que ela, a partir da `primeira`.
    pub(super) fn colar(&mut self, outra: &TelaAscii, primeira: i32, area: Retangulo) {
        let area = area.intersecao(self.area());
        let linhas = outra.linhas().skip(primeira as usize);
        for (y, linha) in (area.y..area.y + area.altura).zip(linhas) {
            self.desfazer_caractere_largo(Pos::new(area.x, y));
            self.desfazer_caractere_largo(Pos::new(area.x + area.largura - 1, y));
            let destino = self.celulas.linha_mut(y);
            destino[area.x as usize..][..linha.len()].copy_from_slice(linha);
        }
        for &(botao, tecla) in &outra.botoes {
            let x = botao.x + area.x;
            let y = botao.y + area.y - primeira;
            self.botao(Retangulo::new(x, y, botao.largura, botao.altura).intersecao(area), tecla);
        }
        self.cortado = self.cortado.take().or_else(|| outra.cortado.clone());
    }

    /// Um [`painel`](Self::painel) com borda, título e uma coluna de folga de cada lado.
    pub fn caixa(&mut self, area: Retangulo, titulo: &str, desenhar: impl FnOnce(&mut TelaAscii)) {
        self.painel(area, |caixa| {
            let Retangulo { largura, altura, .. } = caixa.area();
            let traco = "─".repeat((largura - 2).max(0) as usize);
            caixa.desenhar_string(Pos::new(0, 0), &format!("╭{traco}╮"), Cor::Cinza);
            caixa.desenhar_string(Pos::new(0, altura - 1), &format!("╰{traco}╯"), Cor::Cinza);
            for y in 1..altura - 1 {
                caixa.desenhar_char(Pos::new(0, y), '│', Cor::Cinza);
                caixa.desenhar_char(Pos::new(largura - 1, y), '│', Cor::Cinza);
            }
            caixa.desenhar_string(Pos::new(2, 0), &format!(" {titulo} "), Cor::Padrao.negrito());
            caixa.painel(Retangulo::new(2, 1, largura - 4, altura - 2), desenhar);
        });
    }

    /// Escreve a partir da linha `y`, quebrando entre palavras, e devolve a primeira linha livre.
    pub fn paragrafo(&mut self, mut y: i32, texto: &str, estilo: impl Into<Estilo>) -> i32 {
        let estilo = estilo.into();
        for linha in quebrar(texto, self.tamanho().largura) {
            self.desenhar_string(Pos::new(0, y), &linha, estilo);
            y += 1;
        }
        y
    }

    /// Escreve no meio da linha `y`.
    pub fn centralizar(&mut self, y: i32, texto: &str, estilo: impl Into<Estilo>) {
        let x = (self.tamanho().largura - largura(texto)) / 2;
        self.desenhar_string(Pos::new(x.max(0), y), texto, estilo);
    }

    /// Um [`paragrafo`](Self::paragrafo) com cada linha no meio da tela.
    #[doc(hidden)]
    pub fn paragrafo_no_meio(&mut self, mut y: i32, texto: &str, estilo: impl Into<Estilo>) -> i32 {
        let estilo = estilo.into();
        for linha in quebrar(texto, self.tamanho().largura) {
            self.centralizar(y, &linha, estilo);
            y += 1;
        }
        y
    }

    /// Escreve na linha `y` pares de tecla e efeito, enquanto couberem inteiros.
    pub fn dicas_de_teclas(&mut self, y: i32, teclas: &[(&str, &str)]) {
        let mut pos = Pos::new(0, y);
        for (tecla, efeito) in teclas {
            if pos.x + largura(tecla) + 1 + largura(efeito) > self.tamanho().largura {
                break;
            }
            pos = self.desenhar_string(pos, tecla, Cor::Amarelo.negrito());
            pos = self.desenhar_string(pos, &format!(" {efeito}  "), Cor::Padrao);
        }
    }
}
