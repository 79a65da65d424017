//! O `Set<Point>` do livro, com um bit por casa.

use std::fmt;

use cap12_mapa::{LADO_MAXIMO, Pos};
use serde::{Deserialize, Serialize};

/// Um conjunto de casas. Só guarda as que podem estar num mapa, de `0,0` até [`LADO_MAXIMO`].
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Trechos", into = "Trechos")]
pub struct ConjuntoPos {
    /// A casa `x, y` é o bit `x % 64` de `linhas[y][x / 64]`. As linhas crescem conforme o uso.
    linhas: Vec<Vec<u64>>,
}

impl ConjuntoPos {
    /// Um conjunto vazio.
    pub fn new() -> Self {
        Self::default()
    }

    /// Se a casa está no conjunto.
    pub fn contem(&self, pos: Pos) -> bool {
        let Some((linha, palavra, bit)) = endereco(pos) else { return false };
        linha < self.linhas.len()
            && palavra < self.linhas[linha].len()
            && self.linhas[linha][palavra] & bit != 0
    }

    /// Acrescenta a casa e diz se ela é nova.
    pub fn inserir(&mut self, pos: Pos) -> bool {
        let Some((linha, palavra, bit)) = endereco(pos) else { return false };
        if self.linhas.len() <= linha {
            self.linhas.resize(linha + 1, Vec::new());
        }
        let palavras = &mut self.linhas[linha];
        if palavras.len() <= palavra {
            palavras.resize(palavra + 1, 0);
        }
        let nova = palavras[palavra] & bit == 0;
        palavras[palavra] |= bit;
        nova
    }

    /// Tira a casa, se ela estiver no conjunto.
    pub fn remover(&mut self, pos: Pos) {
        if self.contem(pos)
            && let Some((linha, palavra, bit)) = endereco(pos)
        {
            self.linhas[linha][palavra] &= !bit;
        }
    }

    /// Esvazia o conjunto.
    pub fn limpar(&mut self) {
        self.linhas.iter_mut().for_each(Vec::clear);
    }

    /// As casas, em ordem de leitura.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        (0..)
            .zip(&self.linhas)
            .flat_map(|(y, palavras)| colunas(palavras).map(move |x| Pos::new(x, y)))
    }

    /// Quantas casas há.
    pub fn quantidade(&self) -> usize {
        self.linhas.iter().flatten().map(|bits| bits.count_ones() as usize).sum()
    }
}

/// As colunas cujo bit está aceso.
fn colunas(palavras: &[u64]) -> impl Iterator<Item = i32> {
    let ocupadas = (0..).step_by(64).zip(palavras).filter(|&(_, &bits)| bits != 0);
    ocupadas.flat_map(|(x, &bits)| (x..x + 64).filter(move |coluna| bits >> (coluna - x) & 1 == 1))
}

/// A linha, a palavra e o bit de uma casa.
fn endereco(Pos { x, y }: Pos) -> Option<(usize, usize, u64)> {
    let cabe = x.min(y) >= 0 && x.max(y) < LADO_MAXIMO;
    if cabe { Some((y as usize, x as usize / 64, 1 << (x % 64))) } else { None }
}

impl PartialEq for ConjuntoPos {
    fn eq(&self, outro: &Self) -> bool {
        self.iter().eq(outro.iter())
    }
}

impl Eq for ConjuntoPos {}

impl fmt::Debug for ConjuntoPos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|pos| (pos.x, pos.y))).finish()
    }
}

impl FromIterator<Pos> for ConjuntoPos {
    fn from_iter<I: IntoIterator<Item = Pos>>(casas: I) -> Self {
        let mut conjunto = Self::new();
        for pos in casas {
            conjunto.inserir(pos);
        }
        conjunto
    }
}

/// Salvo, o conjunto é uma lista de trechos horizontais: a linha, a primeira coluna e a última.
#[derive(Serialize, Deserialize)]
struct Trechos(Vec<(i32, i32, i32)>);

impl From<ConjuntoPos> for Trechos {
    fn from(conjunto: ConjuntoPos) -> Self {
        let mut trechos: Vec<(i32, i32, i32)> = Vec::new();
        for Pos { x, y } in conjunto.iter() {
            match trechos.last_mut() {
                Some((linha, _, fim)) if (*linha, *fim + 1) == (y, x) => *fim = x,
                _ => trechos.push((y, x, x)),
            }
        }
        Self(trechos)
    }
}

impl TryFrom<Trechos> for ConjuntoPos {
    type Error = String;

    fn try_from(Trechos(trechos): Trechos) -> Result<Self, String> {
        let mut conjunto = Self::new();
        for (y, inicio, fim) in trechos {
            if inicio > fim || !(inicio..=fim).all(|x| conjunto.inserir(Pos::new(x, y))) {
                return Err(format!(
                    "o trecho [{y},{inicio},{fim}] está invertido, repetido ou fora do mapa"
                ));
            }
        }
        Ok(conjunto)
    }
}
