//! A tela como uma grade de glifos na memória. Quem desenha nela não sabe que há um terminal.

mod ansi;
mod estilo;
mod folhas;
mod paineis;
mod quadro_de_texto;

use std::fmt::{self, Write};

pub use estilo::{Cor, Estilo};
pub use folhas::Folha;

use crate::terminal::Tecla;
use crate::texto::{MARCAS_POR_LETRA, colunas, glifo_ascii, sanear};
use crate::{Grade, Pos, Retangulo, Tamanho};

/// Uma casa da tela. Como texto, é o glifo seguido dos seus acentos soltos.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Celula {
    /// O glifo; `None` na metade direita de um caractere largo, como `龍`.
    pub glifo: Option<char>,
    /// A aparência.
    pub estilo: Estilo,
    /// Os acentos que não formam um só `char` com o glifo, como o agudo de `ẹ́`.
    marcas: [Option<char>; MARCAS_POR_LETRA],
}

impl Celula {
    const VAZIA: Self =
        Self::new(Some(' '), Estilo { cor: Cor::Padrao, negrito: false, invertido: false });

    const fn new(glifo: Option<char>, estilo: Estilo) -> Self {
        Self { glifo, estilo, marcas: [None; MARCAS_POR_LETRA] }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn tem_marcas(&self) -> bool {
        self.marcas[0].is_some()
    }
}

impl fmt::Display for Celula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.glifo.iter().chain(self.marcas.iter().flatten()).try_for_each(|&um| f.write_char(um))
    }
}

/// Um quadro. O que se desenha por último fica por cima, o que sai da borda é cortado, e nenhum
/// caractere de controle entra.
///
/// ```
/// use cap12_mapa::{Cor, Pos, Tamanho, TelaAscii};
///
/// let mut tela = TelaAscii::new(Tamanho::new(5, 1));
/// tela.desenhar_string(Pos::new(0, 0), "........", Cor::Cinza);
/// tela.desenhar_char(Pos::new(2, 0), '@', Cor::Padrao.negrito());
/// assert_eq!(tela.to_string(), "..@..\n");
/// ```
#[derive(Clone, Debug, Eq)]
pub struct TelaAscii {
    celulas: Grade<Celula>,
    /// As áreas em que um toque vale por uma tecla.
    botoes: Vec<(Retangulo, Tecla)>,
    /// O primeiro texto que não coube.
    cortado: Option<String>,
    /// Se as últimas linhas são as do [`rodape`](Self::rodape).
    pub(crate) tem_rodape: bool,
}

/// Duas telas são iguais se mostram a mesma coisa.
impl PartialEq for TelaAscii {
    fn eq(&self, outra: &Self) -> bool {
        self.celulas == outra.celulas
    }
}

impl TelaAscii {
    /// Uma tela em branco.
    pub fn new(tamanho: Tamanho) -> Self {
        let celulas = Grade::new(tamanho, Celula::VAZIA);
        Self { celulas, botoes: Vec::new(), cortado: None, tem_rodape: false }
    }

    /// Largura e altura.
    pub fn tamanho(&self) -> Tamanho {
        self.celulas.tamanho()
    }

    /// O retângulo da tela inteira.
    pub fn area(&self) -> Retangulo {
        self.tamanho().area()
    }

    /// O que há na casa; `None` fora da tela.
    pub fn celula(&self, pos: Pos) -> Option<Celula> {
        self.celulas.em(pos)
    }

    /// O glifo da casa, se há um.
    pub fn glifo(&self, pos: Pos) -> Option<char> {
        self.celula(pos)?.glifo
    }

    /// Apaga tudo.
    pub fn limpar(&mut self) {
        self.celulas.preencher(Celula::VAZIA);
        self.botoes.clear();
        self.cortado = None;
        self.tem_rodape = false;
    }

    /// Faz um toque ou um clique nesta área valer pela tecla.
    pub fn botao(&mut self, area: Retangulo, tecla: Tecla) {
        self.botoes.push((area.intersecao(self.area()), tecla));
    }

    /// As áreas dos botões. Uma página dá a cada um a altura de um dedo.
    #[doc(hidden)]
    pub fn botoes(&self) -> impl Iterator<Item = Retangulo> {
        self.botoes.iter().map(|&(area, _)| area)
    }

    /// Se há um rodapé. Uma página que mostra botões o esconde, porque ele os repetiria.
    #[doc(hidden)]
    pub fn tem_rodape(&self) -> bool {
        self.tem_rodape
    }

    pub(crate) fn botao_em(&self, pos: Pos) -> Option<Tecla> {
        self.botoes.iter().rev().find(|(area, _)| area.contem(pos)).map(|&(_, tecla)| tecla)
    }

    /// O primeiro texto que passou da borda, aqui ou num painel. Um teste sabe assim se tudo cabe.
    #[doc(hidden)]
    pub fn texto_cortado(&self) -> Option<&str> {
        self.cortado.as_deref()
    }

    /// Desenha um glifo e devolve quantas colunas ele ocupa.
    #[doc(alias = "desenharChar", alias = "desenharCharComCor")]
    pub fn desenhar_char(&mut self, pos: Pos, glifo: char, estilo: impl Into<Estilo>) -> i32 {
        let glifo = if glifo.is_control() { '?' } else { glifo };
        let estilo = estilo.into();
        let largura = colunas(glifo);
        let direita = Pos::new(pos.x + 1, pos.y);
        if largura == 1 {
            self.desfazer_caractere_largo(pos);
            self.celulas.definir(pos, Celula::new(Some(glifo), estilo));
        } else if largura == 2 && self.area().contem(pos) && self.area().contem(direita) {
            self.desfazer_caractere_largo(pos);
            self.desfazer_caractere_largo(direita);
            self.celulas.definir(pos, Celula::new(Some(glifo), estilo));
            self.celulas.definir(direita, Celula::new(None, estilo));
        }
        largura
    }

    /// Escreve uma linha de texto e devolve a casa seguinte, onde outro trecho pode continuar.
    #[doc(alias = "desenharString")]
    pub fn desenhar_string(&mut self, mut pos: Pos, texto: &str, estilo: impl Into<Estilo>) -> Pos {
        let estilo = estilo.into();
        let mut letra = None;
        for glifo in sanear(texto).chars() {
            match self.desenhar_char(pos, glifo, estilo) {
                // Um glifo sem largura é um acento solto, que se junta à letra anterior.
                0 => {
                    if let Some(letra) = letra {
                        self.marcar(letra, glifo);
                    }
                }
                largura => {
                    let coube = pos.x + largura <= self.tamanho().largura;
                    letra = if coube { Some(pos) } else { None };
                    if glifo != ' ' && !(coube && self.area().contem(pos)) {
                        self.cortado.get_or_insert_with(|| texto.to_owned());
                    }
                    pos.x += largura;
                }
            }
        }
        pos
    }

    fn marcar(&mut self, pos: Pos, marca: char) -> Option<()> {
        let mut celula = self.celula(pos)?;
        *celula.marcas.iter_mut().find(|vaga| vaga.is_none())? = Some(marca);
        self.celulas.definir(pos, celula);
        Some(())
    }

    /// Troca cada glifo pelo seu substituto de 7 bits.
    pub fn converter_em_ascii(&mut self) {
        for pos in self.area().posicoes() {
            if let Some(celula) = self.celula(pos) {
                let glifo = Some(celula.glifo.map_or('?', glifo_ascii));
                self.celulas.definir(pos, Celula::new(glifo, celula.estilo));
            }
        }
    }

    pub(crate) fn linhas(&self) -> impl Iterator<Item = &[Celula]> {
        self.celulas.linhas()
    }

    /// Meio caractere largo desalinharia a linha: quem cobre uma metade apaga as duas.
    fn desfazer_caractere_largo(&mut self, pos: Pos) {
        for x in [pos.x, pos.x + 1] {
            if let Some(Celula { glifo: None, .. }) = self.celula(Pos::new(x, pos.y)) {
                self.celulas.definir(Pos::new(x - 1, pos.y), Celula::VAZIA);
                self.celulas.definir(Pos::new(x, pos.y), Celula::VAZIA);
            }
        }
    }
}

/// A tela como texto puro, sem os espaços do fim de cada linha.
impl fmt::Display for TelaAscii {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for linha in self.linhas() {
            let mut texto = String::new();
            linha.iter().try_for_each(|celula| write!(texto, "{celula}"))?;
            writeln!(f, "{}", texto.trim_end())?;
        }
        Ok(())
    }
}
