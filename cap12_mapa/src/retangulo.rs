//! Tamanhos e áreas, no mapa ou na tela.

use std::fmt;
use std::str::FromStr;

use crate::{ErroDeValor, Pos};

/// O maior lado de qualquer grade, e portanto de qualquer mapa.
pub const LADO_MAXIMO: i32 = 4096;

/// Largura e altura, em casas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tamanho {
    /// Quantas colunas.
    pub largura: i32,
    /// Quantas linhas.
    pub altura: i32,
}

impl Tamanho {
    /// `largura` colunas por `altura` linhas.
    pub const fn new(largura: i32, altura: i32) -> Self {
        Self { largura, altura }
    }

    /// O retângulo deste tamanho que começa na origem.
    pub fn area(self) -> Retangulo {
        Retangulo::new(0, 0, self.largura, self.altura)
    }
}

impl fmt::Display for Tamanho {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.largura, self.altura)
    }
}

impl FromStr for Tamanho {
    type Err = ErroDeValor;

    fn from_str(texto: &str) -> Result<Self, ErroDeValor> {
        let erro = || {
            ErroDeValor::new(format!(
                "escreva largura e altura, de 1 a {LADO_MAXIMO}, como em 80x24"
            ))
        };
        let lado = |parte: &str| match parte.trim().parse() {
            Ok(medida @ 1..=LADO_MAXIMO) => Ok(medida),
            _ => Err(erro()),
        };
        let (largura, altura) = texto.split_once(['x', 'X', '×']).ok_or_else(erro)?;
        Ok(Self::new(lado(largura)?, lado(altura)?))
    }
}

/// Um bloco de casas. Sem largura ou sem altura, é vazio.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Retangulo {
    /// A primeira coluna.
    pub x: i32,
    /// A primeira linha.
    pub y: i32,
    /// Quantas colunas.
    pub largura: i32,
    /// Quantas linhas.
    pub altura: i32,
}

impl Retangulo {
    /// O retângulo cujo canto superior esquerdo é `x`, `y`.
    pub const fn new(x: i32, y: i32, largura: i32, altura: i32) -> Self {
        Self { x, y, largura, altura }
    }

    /// O quadrado que vai `raio` casas para cada lado de `centro`.
    pub fn ao_redor(centro: Pos, raio: i32) -> Self {
        Self::new(centro.x, centro.y, 1, 1).com_margem(raio)
    }

    /// O canto superior esquerdo.
    pub fn canto(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    /// A casa do meio.
    pub fn centro(self) -> Pos {
        Pos::new(self.x + self.largura / 2, self.y + self.altura / 2)
    }

    /// Largura e altura.
    pub fn tamanho(self) -> Tamanho {
        Tamanho::new(self.largura, self.altura)
    }

    /// Quantas casas há dentro.
    pub fn casas(self) -> usize {
        self.largura.max(0) as usize * self.altura.max(0) as usize
    }

    /// Se a casa está dentro.
    pub fn contem(self, pos: Pos) -> bool {
        pos.x >= self.x
            && pos.x < self.x + self.largura
            && pos.y >= self.y
            && pos.y < self.y + self.altura
    }

    /// O retângulo `margem` casas maior de cada lado; menor, se ela for negativa.
    pub fn com_margem(self, margem: i32) -> Self {
        Self::new(
            self.x - margem,
            self.y - margem,
            self.largura + 2 * margem,
            self.altura + 2 * margem,
        )
    }

    /// As casas que estão nos dois.
    pub fn intersecao(self, outro: Self) -> Self {
        let x = self.x.max(outro.x);
        let y = self.y.max(outro.y);
        let fim_x = (self.x + self.largura).min(outro.x + outro.largura);
        let fim_y = (self.y + self.altura).min(outro.y + outro.altura);
        Self::new(x, y, (fim_x - x).max(0), (fim_y - y).max(0))
    }

    /// Todas as casas, em ordem de leitura.
    pub fn posicoes(self) -> impl Iterator<Item = Pos> {
        (self.y..self.y + self.altura)
            .flat_map(move |y| (self.x..self.x + self.largura).map(move |x| Pos::new(x, y)))
    }

    /// O retângulo como texto: um glifo por casa, e `\n` ao fim de cada linha.
    pub fn desenho(self, mut glifo: impl FnMut(Pos) -> char) -> String {
        let mut texto = String::new();
        for y in self.y..self.y + self.altura {
            texto.extend((self.x..self.x + self.largura).map(|x| glifo(Pos::new(x, y))));
            texto.push('\n');
        }
        texto
    }

    /// A janela do tamanho dado que mostra `foco` sem sair deste retângulo. Onde a janela é maior
    /// que ele, centraliza-o. É a câmera mais simples que há.
    pub fn janela(self, foco: Pos, tamanho: Tamanho) -> Self {
        let eixo = |inicio: i32, total: i32, foco: i32, vao: i32| {
            if total <= vao {
                inicio - (vao - total) / 2
            } else {
                (foco - vao / 2).clamp(inicio, inicio + total - vao)
            }
        };
        let x = eixo(self.x, self.largura, foco.x, tamanho.largura);
        let y = eixo(self.y, self.altura, foco.y, tamanho.altura);
        Self::new(x, y, tamanho.largura, tamanho.altura)
    }
}
