//! Uma tabela de duas dimensões: a base do mapa, da tela e do campo de distâncias.

use crate::{LADO_MAXIMO, Pos, Tamanho};

/// Um valor por casa, guardado linha após linha num único `Vec`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade<T> {
    tamanho: Tamanho,
    casas: Vec<T>,
}

impl<T: Copy> Grade<T> {
    /// Uma grade cheia de `valor`. Os lados são limitados a `0..=LADO_MAXIMO`.
    pub fn new(tamanho: Tamanho, valor: T) -> Self {
        let lado = |medida: i32| medida.clamp(0, LADO_MAXIMO);
        let tamanho = Tamanho::new(lado(tamanho.largura), lado(tamanho.altura));
        Self { tamanho, casas: vec![valor; tamanho.area().casas()] }
    }

    /// Largura e altura.
    pub fn tamanho(&self) -> Tamanho {
        self.tamanho
    }

    /// O valor da casa, ou `None` fora da grade.
    pub fn em(&self, pos: Pos) -> Option<T> {
        self.indice(pos).map(|indice| self.casas[indice])
    }

    /// Troca o valor da casa. Fora da grade, não faz nada.
    pub fn definir(&mut self, pos: Pos, valor: T) {
        if let Some(indice) = self.indice(pos) {
            self.casas[indice] = valor;
        }
    }

    /// Põe `valor` em todas as casas.
    pub(crate) fn preencher(&mut self, valor: T) {
        self.casas.fill(valor);
    }

    /// As linhas, de cima para baixo.
    pub fn linhas(&self) -> impl Iterator<Item = &[T]> {
        self.casas.chunks(self.tamanho.largura.max(1) as usize)
    }

    /// A linha `y`, que tem de existir.
    pub(crate) fn linha_mut(&mut self, y: i32) -> &mut [T] {
        let largura = self.tamanho.largura as usize;
        &mut self.casas[y as usize * largura..][..largura]
    }

    fn indice(&self, Pos { x, y }: Pos) -> Option<usize> {
        let Tamanho { largura, altura } = self.tamanho;
        if x >= 0 && x < largura && y >= 0 && y < altura {
            Some((y * largura + x) as usize)
        } else {
            None
        }
    }
}
