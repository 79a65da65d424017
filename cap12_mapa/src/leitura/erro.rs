//! O erro de quem lê um arquivo.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::LADO_MAXIMO;

/// Um ponto de um arquivo, contado a partir de 1, como nos editores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lugar {
    /// A linha.
    pub linha: usize,
    /// A coluna, em caracteres.
    pub coluna: usize,
}

/// O que há de errado num arquivo, onde, e como consertar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ErroDeLeitura {
    arquivo: Option<PathBuf>,
    lugar: Option<Lugar>,
    mensagem: String,
}

impl ErroDeLeitura {
    /// Um erro do arquivo como um todo. A mensagem diz a causa e, depois, o conserto.
    pub fn new(mensagem: impl Into<String>) -> Self {
        Self { arquivo: None, lugar: None, mensagem: mensagem.into() }
    }

    /// O erro de um mapa que passa de [`LADO_MAXIMO`].
    pub fn grande_demais() -> Self {
        Self::new(format!(
            "o mapa passa do limite de {LADO_MAXIMO} casas de lado; divida-o ou recorte-o"
        ))
    }

    /// O erro de um tile que [`decodificar`](super::decodificar) não conseguiu ler.
    #[doc(hidden)]
    pub fn ilegivel() -> Self {
        Self::new("há um caractere ilegível; salve o arquivo como UTF-8")
    }

    /// O mesmo erro, apontando para uma linha e uma coluna.
    pub fn em(self, linha: usize, coluna: usize) -> Self {
        Self { lugar: Some(Lugar { linha, coluna }), ..self }
    }

    /// Para onde o erro aponta.
    pub fn lugar(&self) -> Option<Lugar> {
        self.lugar
    }

    /// Se o conserto cita a `opcao`, põe outro no lugar. A causa é o que vem antes do primeiro `; `.
    pub(super) fn trocar_conselho(self, opcao: &str, outro: String) -> Self {
        match self.mensagem.split_once("; ").filter(|(_, conserto)| conserto.contains(opcao)) {
            Some((causa, _)) => Self { mensagem: format!("{causa}; {outro}"), ..self },
            None => self,
        }
    }

    pub(super) fn no_arquivo(self, caminho: &Path) -> Self {
        Self { arquivo: Some(caminho.to_owned()), ..self }
    }
}

impl fmt::Display for ErroDeLeitura {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(arquivo) = &self.arquivo {
            write!(f, "{}: ", arquivo.display())?;
        }
        if let Some(Lugar { linha, coluna }) = self.lugar {
            write!(f, "linha {linha}, coluna {coluna}: ")?;
        }
        f.write_str(&self.mensagem)
    }
}

impl std::error::Error for ErroDeLeitura {}
