//! O que um programa escreveu, e como ele acabou.

use std::fmt::{self, Display};
use std::io::{PipeReader, Read};

use super::Ouvinte;
use super::comeco_e_fim::ComecoEFim;

/// O código com que sai um programa em Rust que entra em pânico.
const CODIGO_DE_PANICO: i32 = 101;

/// O que um programa deixou ao acabar, ou ao ser interrompido.
#[derive(Debug, Default)]
pub struct Execucao {
    /// O código de saída, se o programa chegou a dar um.
    pub codigo: Option<i32>,
    /// A saída padrão.
    pub saida: String,
    /// A saída de erros.
    pub erros: String,
    pub(crate) travou: bool,
}

impl Execucao {
    /// Se o programa acabou bem sem escrever nada, como faz um `main` vazio.
    pub fn esta_calada(&self) -> bool {
        self.codigo == Some(0) && self.saida.is_empty() && self.erros.is_empty()
    }
}

impl Display for Execucao {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.codigo {
            Some(CODIGO_DE_PANICO) => writeln!(f, "O programa entrou em pânico.")?,
            Some(codigo) => writeln!(f, "O programa saiu com {codigo}.")?,
            None if self.travou => writeln!(f, "O programa não acabou: há um laço sem fim?")?,
            None => writeln!(f, "O programa foi derrubado.")?,
        }
        mostrar_saida(f, "saída padrão", self.saida.trim())?;
        mostrar_saida(f, "saída de erros", self.erros.trim())
    }
}

fn mostrar_saida(f: &mut fmt::Formatter, nome: &str, texto: &str) -> fmt::Result {
    if texto.is_empty() {
        return Ok(());
    }
    let mut resumo = ComecoEFim::default();
    for linha in texto.lines() {
        resumo.acrescentar(linha);
    }
    write!(f, "\nNa {nome}, o programa escreveu:\n{resumo}")
}

/// Um ouvinte que guarda tudo o que lê, até um limite.
pub struct Gravador {
    pub bytes: Vec<u8>,
    limite: u64,
}

impl Gravador {
    pub fn com_limite(limite: u64) -> Self {
        Self { bytes: Vec::new(), limite }
    }

    pub fn sem_limite() -> Self {
        Self::com_limite(u64::MAX)
    }
}

impl Ouvinte for Gravador {
    fn ouvir(&mut self, cano: &PipeReader) -> bool {
        // Se a leitura falha, vale o que já foi lido.
        let _ = cano.take(self.limite).read_to_end(&mut self.bytes);
        (self.bytes.len() as u64) < self.limite
    }
}
