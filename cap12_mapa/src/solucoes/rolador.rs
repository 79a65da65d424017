//! Desafio 17.3: o rolador de dados.
//!
//! Entender o texto e rolar os dados são dois trabalhos. `analisar` faz o primeiro, sem acaso
//! nenhum, e só o que ela aprova é rolado.

use crate::{ErroDeValor, Sorte};

/// Com este teto, a maior soma cabe com folga num `i32`.
const LIMITE: i32 = 1000;

/// A força de um goblin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goblin {
    /// Tem `d4+5` de HP.
    Fraco,
    /// Tem `d6+10` de HP.
    Normal,
    /// Tem `d8+15` de HP.
    Forte,
}

/// Rola dados.
#[derive(Clone, Debug)]
pub struct Rolador {
    sorte: Sorte,
}

impl Rolador {
    /// Um rolador que tira tudo desta `Sorte`.
    pub fn new(sorte: Sorte) -> Self {
        Self { sorte }
    }

    /// Um número de `minimo` a `maximo`, os dois incluídos.
    pub fn rolar(&mut self, minimo: i32, maximo: i32) -> i32 {
        self.sorte.entre(minimo, maximo)
    }

    /// Verdadeiro em `percentual` de cada 100 vezes.
    pub fn chance(&mut self, percentual: i32) -> bool {
        self.rolar(1, 100) <= percentual
    }

    /// O total de uma expressão como `2d6+3`.
    #[doc(alias = "rolarDados")]
    pub fn rolar_dados(&mut self, expressao: &str) -> Result<i32, ErroDeValor> {
        let (dados, faces, bonus) = analisar(expressao)
            .ok_or_else(|| ErroDeValor::new("escreva os dados como em d20 ou 2d6+3"))?;
        // Um sorteio por dado: em 2d6, o 7 sai seis vezes mais que o 2.
        let mut soma = 0;
        for _ in 0..dados {
            soma += self.rolar(1, faces);
        }
        Ok(soma + bonus)
    }

    /// O HP de um goblin novo.
    pub fn hp_do_goblin(&mut self, goblin: Goblin) -> i32 {
        let expressao = match goblin {
            Goblin::Fraco => "d4+5",
            Goblin::Normal => "d6+10",
            Goblin::Forte => "d8+15",
        };
        self.rolar_dados(expressao).expect("as três expressões acima são válidas")
    }
}

/// Os dados, as faces e o bônus. Cada `?` desiste no primeiro pedaço que não serve.
fn analisar(expressao: &str) -> Option<(i32, i32, i32)> {
    let (dados, resto) = expressao.split_once('d')?;
    let (faces, bonus) = resto.split_once('+').unwrap_or((resto, "0"));
    let dados = if dados.is_empty() { 1 } else { numero(dados, 1)? };
    let faces = numero(faces, 1)?;
    let bonus = numero(bonus, 0)?;
    Some((dados, faces, bonus))
}

/// O número escrito no texto, se ele está entre `minimo` e `LIMITE`.
fn numero(texto: &str, minimo: i32) -> Option<i32> {
    // Sozinho, o `parse` aceitaria "+3" e "-0".
    let so_algarismos = texto.chars().all(|letra| letra.is_ascii_digit());
    if !so_algarismos {
        return None;
    }
    let valor: i32 = texto.parse().ok()?;
    if (minimo..=LIMITE).contains(&valor) { Some(valor) } else { None }
}
