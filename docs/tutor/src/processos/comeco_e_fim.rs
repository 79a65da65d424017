//! Um laço sem fim pode imprimir milhões de linhas. O leitor só vê as primeiras e as últimas.

use std::collections::VecDeque;
use std::fmt::{self, Display};

use crate::projeto::encurtar_caminhos;

const LETRAS_POR_LINHA: usize = 500;
const LINHAS_EM_CADA_PONTA: usize = 15;

/// As primeiras e as últimas linhas de um texto.
#[derive(Default)]
pub struct ComecoEFim {
    primeiras: Vec<String>,
    omitidas: usize,
    ultimas: VecDeque<String>,
}

impl ComecoEFim {
    pub fn acrescentar(&mut self, linha: &str) {
        let linha = match linha.char_indices().nth(LETRAS_POR_LINHA) {
            Some((corte, _)) => format!("{}…", &linha[..corte]),
            None => linha.to_owned(),
        };
        if self.primeiras.len() < LINHAS_EM_CADA_PONTA {
            self.primeiras.push(linha);
            return;
        }
        self.ultimas.push_back(linha);
        if self.ultimas.len() > LINHAS_EM_CADA_PONTA {
            self.ultimas.pop_front();
            self.omitidas += 1;
        }
    }
}

impl Display for ComecoEFim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for linha in &self.primeiras {
            writeln!(f, "{}", encurtar_caminhos(linha))?;
        }
        if self.omitidas > 0 {
            writeln!(f, "[… linhas omitidas: {} …]", self.omitidas)?;
        }
        for linha in &self.ultimas {
            writeln!(f, "{}", encurtar_caminhos(linha))?;
        }
        Ok(())
    }
}
