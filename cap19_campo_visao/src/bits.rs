//! Uma grade de bits, para `sombras_rapidas.rs`, que lê e acende muitas casas de uma vez.

use std::ops::Range;

/// Quantas casas seguidas uma leitura sempre traz. Ela pega 8 bytes, ou 64 bits, mas os 7 primeiros
/// podem ser de casas que ficam antes da pedida.
pub(crate) const CASAS_POR_VEZ: i64 = 64 - 7;

/// Oito casas por byte, linha após linha. A casa mais à esquerda fica no bit mais baixo.
#[derive(Clone, Debug)]
pub(crate) struct Bits {
    colunas: i64,
    linhas: i64,
    bytes_por_linha: usize,
    bytes: Vec<u8>,
}

impl Bits {
    pub fn new(colunas: i64, linhas: i64) -> Self {
        // Com a sobra, até a leitura que começa na última coluna acaba dentro da linha.
        let bytes_por_linha = colunas as usize / 8 + 8;
        Self { colunas, linhas, bytes_por_linha, bytes: vec![0; bytes_por_linha * linhas as usize] }
    }

    /// Se uma casa está acesa.
    #[inline]
    pub fn em(&self, coluna: i64, linha: i64) -> bool {
        self.bytes[self.byte_de(coluna, linha)] >> (coluna & 7) & 1 == 1
    }

    /// Acende uma casa.
    #[inline]
    pub fn acender(&mut self, coluna: i64, linha: i64) {
        let byte = self.byte_de(coluna, linha);
        self.bytes[byte] |= 1 << (coluna & 7);
    }

    /// Acende ou apaga uma casa.
    pub fn definir(&mut self, coluna: i64, linha: i64, acesa: bool) {
        let byte = self.byte_de(coluna, linha);
        let bit = coluna & 7;
        self.bytes[byte] = self.bytes[byte] & !(1 << bit) | u8::from(acesa) << bit;
    }

    /// As casas desta coluna em diante. A da própria coluna vem no bit 0.
    #[inline]
    pub fn a_partir_de(&self, coluna: i64, linha: i64) -> u64 {
        self.palavra(coluna, linha) >> (coluna & 7)
    }

    /// Acende as `casas`, contadas como em `a_partir_de`, sem apagar nenhuma outra.
    #[inline]
    pub fn acender_a_partir_de(&mut self, coluna: i64, linha: i64, casas: u64) {
        self.trocar_palavra(coluna, linha, self.palavra(coluna, linha) | casas << (coluna & 7));
    }

    /// Apaga ao menos o quadrado que vai até `alcance` casas desta, para cada lado.
    pub fn apagar_ao_redor(&mut self, coluna: i64, linha: i64, alcance: i64) {
        let ao_redor =
            |meio: i64, total: i64| (meio - alcance).max(0)..total.min(meio + alcance + 1);
        let colunas = ao_redor(coluna, self.colunas);
        let linhas = ao_redor(linha, self.linhas);
        let mut coluna = colunas.start / 8 * 8;
        while coluna < colunas.end {
            linhas.clone().for_each(|linha| self.trocar_palavra(coluna, linha, 0));
            coluna += 64;
        }
    }

    /// O byte da casa e os sete seguintes, como um número só.
    #[inline]
    fn palavra(&self, coluna: i64, linha: i64) -> u64 {
        let bytes = &self.bytes[self.oito_bytes(coluna, linha)];
        u64::from_le_bytes(bytes.try_into().expect("são oito bytes"))
    }

    #[inline]
    fn trocar_palavra(&mut self, coluna: i64, linha: i64, palavra: u64) {
        let onde = self.oito_bytes(coluna, linha);
        self.bytes[onde].copy_from_slice(&palavra.to_le_bytes());
    }

    #[inline]
    fn oito_bytes(&self, coluna: i64, linha: i64) -> Range<usize> {
        let primeiro = self.byte_de(coluna, linha);
        primeiro..primeiro + 8
    }

    #[inline]
    fn byte_de(&self, coluna: i64, linha: i64) -> usize {
        linha as usize * self.bytes_por_linha + coluna as usize / 8
    }
}
