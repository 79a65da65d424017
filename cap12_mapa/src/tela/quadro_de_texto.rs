//! O quadro de um jogo que desenha com `println!`, arrumado para caber numa tela pequena.
//!
//! ```text
//! |############| HP: 20/20             ######
//! |#......@...#| Ouro: 0       ──►     ..@...
//! |############|                       ######
//!                                      HP: 20/20
//!                                      Ouro: 0
//! ```

use super::TelaAscii;
use super::ansi::{self, Linha};
use crate::texto::colunas;
use crate::{Estilo, Pos, Tamanho};

impl TelaAscii {
    /// Desenha um quadro de texto, com as cores dos seus códigos ANSI.
    ///
    /// O que está entre duas barras é o mapa. Se ele não cabe, aparece o pedaço em volta do `@`. O
    /// resto do texto fica embaixo dele, quebrado na largura da tela.
    ///
    /// ```
    /// use cap12_mapa::{Tamanho, TelaAscii};
    ///
    /// let mut tela = TelaAscii::new(Tamanho::new(9, 4));
    /// tela.desenhar_quadro("|#........@...#| HP: 20/20  Ouro: 0");
    /// assert_eq!(tela.to_string(), "....@...#\n\nHP: 20/20\nOuro: 0\n");
    /// ```
    pub fn desenhar_quadro(&mut self, quadro: &str) {
        let Tamanho { largura, altura } = self.tamanho();
        let (mapa, paragrafos) = separar_o_mapa(ansi::ler(quadro));
        let painel: Vec<Linha> = paragrafos.iter().flat_map(|um| quebrar(um, largura)).collect();

        // O painel ganha sempre um terço da tela, para que o mapa não mude de tamanho a cada frase.
        let linhas_do_painel = (painel.len() as i32 + 1).max(altura / 3);
        let linhas_do_mapa = (altura - linhas_do_painel).max(altura / 3).min(mapa.len() as i32);
        self.desenhar_em_volta_do_heroi(&mapa, linhas_do_mapa);

        let topo = if mapa.is_empty() { 0 } else { linhas_do_mapa + 1 };
        for (y, linha) in (topo..).zip(&painel) {
            self.desenhar_letras(Pos::new(0, y), linha);
        }
    }

    fn desenhar_em_volta_do_heroi(&mut self, mapa: &[Linha], linhas: i32) {
        let mut heroi = Pos::new(0, 0);
        for (y, linha) in (0..).zip(mapa) {
            if let Some(indice) = linha.iter().position(|&(letra, _)| letra == '@') {
                heroi = Pos::new(medir(&linha[..indice]), y);
            }
        }
        let largura = mapa.iter().map(|linha| medir(linha)).max().unwrap_or(0);
        let esquerda = comeco_da_janela(heroi.x, largura, self.tamanho().largura);
        let topo = comeco_da_janela(heroi.y, mapa.len() as i32, linhas);
        for (y, linha) in (0..linhas).zip(&mapa[topo as usize..]) {
            self.desenhar_letras(Pos::new(-esquerda, y), linha);
        }
    }

    fn desenhar_letras(&mut self, mut pos: Pos, letras: &[(char, Estilo)]) {
        for &(letra, estilo) in letras {
            pos.x += self.desenhar_char(pos, letra, estilo);
        }
    }
}

/// A primeira casa de uma janela centrada no herói. Um mapa menor que a janela fica no meio dela.
fn comeco_da_janela(heroi: i32, mapa: i32, janela: i32) -> i32 {
    if mapa <= janela {
        return (mapa - janela) / 2;
    }
    (heroi - janela / 2).clamp(0, mapa - janela)
}

/// As linhas do mapa, sem as barras, e os parágrafos do painel.
fn separar_o_mapa(linhas: Vec<Linha>) -> (Vec<Linha>, Vec<Linha>) {
    let mut mapa = Vec::new();
    // Tudo o que estava à direita do mapa vira o primeiro parágrafo.
    let mut paragrafos = vec![Linha::new()];
    for linha in linhas {
        let partes = Vec::from_iter(linha.splitn(3, |&(letra, _)| letra == '|'));
        match partes[..] {
            [antes, casas, ao_lado] if esta_em_branco(antes) => {
                mapa.push(casas.to_vec());
                paragrafos[0].extend(ao_lado.iter().skip_while(|&&(letra, _)| letra == ' '));
                if !esta_em_branco(ao_lado) {
                    paragrafos[0].extend([(' ', Estilo::default()); 2]);
                }
            }
            _ => paragrafos.push(linha),
        }
    }
    (mapa, paragrafos)
}

/// Quebra entre as palavras, sem separar um rótulo, como `HP:`, do valor dele.
fn quebrar(mut resto: &[(char, Estilo)], largura: i32) -> Vec<Linha> {
    let mut linhas = Vec::new();
    while !esta_em_branco(resto) {
        let mut cabem = resto.len().min(largura.max(1) as usize);
        while cabem > 1 && medir(&resto[..cabem]) > largura {
            cabem -= 1;
        }
        let pode_cortar = |&indice: &usize| match resto.get(indice) {
            Some(&(letra, _)) => letra == ' ' && resto[indice - 1].0 != ':',
            None => true,
        };
        let corte = (1..=cabem).rev().find(pode_cortar).unwrap_or(cabem);
        linhas.push(resto[..corte].to_vec());
        resto = &resto[corte..];
        while let [(' ', _), depois @ ..] = resto {
            resto = depois;
        }
    }
    linhas
}

fn esta_em_branco(letras: &[(char, Estilo)]) -> bool {
    letras.iter().all(|&(letra, _)| letra == ' ')
}

fn medir(letras: &[(char, Estilo)]) -> i32 {
    letras.iter().map(|&(letra, _)| colunas(letra)).sum()
}
