//! Uma grade de bits, 64 casas por palavra, para `sombras_rapidas.rs`.

/// As palavras de uma mesma faixa de 64 colunas ficam juntas, linha após linha. Um campo de visão
/// toca poucas faixas, e assim apagá-lo é zerar poucos trechos contínuos.
#[derive(Clone, Debug)]
pub(crate) struct Bits {
    linhas: usize,
    palavras: Vec<u64>,
}

impl Bits {
    pub fn new(colunas: i32, linhas: i32) -> Self {
        Self {
            linhas: linhas as usize,
            palavras: vec![0; (colunas as usize).div_ceil(64) * linhas as usize],
        }
    }

    #[inline]
    pub fn palavra(&self, faixa: i32, linha: i32) -> u64 {
        self.palavras[faixa as usize * self.linhas + linha as usize]
    }

    #[inline]
    pub fn acender(&mut self, faixa: i32, linha: i32, bits: u64) {
        self.palavras[faixa as usize * self.linhas + linha as usize] |= bits;
    }

    #[inline]
    pub fn em(&self, coluna: i32, linha: i32) -> bool {
        self.palavra(coluna >> 6, linha) >> (coluna & 63) & 1 == 1
    }

    /// Apaga ao menos as casas entre estas colunas e estas linhas, com as pontas.
    pub fn apagar(&mut self, colunas: (i32, i32), linhas: (i32, i32)) {
        let mut inicio = (colunas.0.max(0) >> 6) as usize * self.linhas;
        let fim = self.palavras.len().min(((colunas.1 >> 6) as usize + 1) * self.linhas);
        while inicio < fim {
            self.palavras[inicio + linhas.0 as usize..=inicio + linhas.1 as usize].fill(0);
            inicio += self.linhas;
        }
    }
}
