//! Teclas, e o que as mais comuns significam em todos os programas.

use std::str::FromStr;

use crate::{ComandoJogo, Direcao, ErroDeValor};

/// Uma tecla apertada.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tecla {
    /// Uma letra, um número, um sinal ou o espaço.
    Caractere(char),
    /// Uma das quatro setas.
    Seta(Direcao),
    /// Enter.
    Enter,
    /// Esc.
    Esc,
    /// Tab.
    Tab,
    /// Backspace.
    Apagar,
    /// F1.
    F1,
}

impl Tecla {
    /// O caractere em minúscula, para que o Caps Lock não mude o sentido de nenhuma tecla.
    pub fn letra(self) -> Option<char> {
        match self {
            Self::Caractere(caractere) => Some(caractere.to_ascii_lowercase()),
            _ => None,
        }
    }

    /// Como [`letra`](Self::letra), mas as setas dão `w`, `a`, `s` e `d`.
    pub fn letra_ou_wasd(self) -> Option<char> {
        match self {
            Self::Seta(Direcao::Norte) => Some('w'),
            Self::Seta(Direcao::Oeste) => Some('a'),
            Self::Seta(Direcao::Sul) => Some('s'),
            Self::Seta(Direcao::Leste) => Some('d'),
            _ => self.letra(),
        }
    }

    /// Para onde a tecla anda, se é das que andam.
    pub fn direcao(self) -> Option<Direcao> {
        match self.atalho()? {
            Atalho::Mover(direcao) => Some(direcao),
            _ => None,
        }
    }

    /// A tecla que faz o mesmo que o comando, para os que valem em todos os programas.
    pub fn do_comando(comando: &ComandoJogo) -> Option<Self> {
        match *comando {
            ComandoJogo::Mover(direcao) => Some(Self::Seta(direcao)),
            ComandoJogo::Ajuda => Some(Self::F1),
            ComandoJogo::Sair => Some(Self::Caractere('q')),
            _ => None,
        }
    }

    /// O sentido que a tecla tem em todos os programas, se tiver um.
    pub fn atalho(self) -> Option<Atalho> {
        Some(match (self, self.letra()) {
            (Self::Seta(direcao), _) => Atalho::Mover(direcao),
            (_, Some('w' | 'k')) => Atalho::Mover(Direcao::Norte),
            (_, Some('s' | 'j')) => Atalho::Mover(Direcao::Sul),
            (_, Some('d' | 'l')) => Atalho::Mover(Direcao::Leste),
            (_, Some('a' | 'h')) => Atalho::Mover(Direcao::Oeste),
            (_, Some('.')) => Atalho::Esperar,
            (_, Some('u')) => Atalho::Desfazer,
            (_, Some('r')) => Atalho::Refazer,
            (Self::F1, _) | (_, Some('?')) => Atalho::Ajuda,
            (Self::Esc, _) => Atalho::Voltar,
            (_, Some('q')) => Atalho::Sair,
            _ => return None,
        })
    }
}

/// O nome de uma tecla comum a todos os programas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Atalho {
    /// `wasd`, `hjkl` ou as setas.
    Mover(Direcao),
    /// `.`
    Esperar,
    /// `u`
    Desfazer,
    /// `r`
    Refazer,
    /// `?` ou F1.
    Ajuda,
    /// Esc.
    Voltar,
    /// `q`
    Sair,
}

const NOMES: [(&str, Tecla); 10] = [
    ("{esc}", Tecla::Esc),
    ("{enter}", Tecla::Enter),
    ("{tab}", Tecla::Tab),
    ("{apagar}", Tecla::Apagar),
    ("{cima}", Tecla::Seta(Direcao::Norte)),
    ("{baixo}", Tecla::Seta(Direcao::Sul)),
    ("{esquerda}", Tecla::Seta(Direcao::Oeste)),
    ("{direita}", Tecla::Seta(Direcao::Leste)),
    ("{f1}", Tecla::F1),
    ("{{", Tecla::Caractere('{')),
];

/// Uma sequência de teclas, escrita como em `--teclas 'dd{enter}'`. `{{` é a própria chave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roteiro(pub Vec<Tecla>);

impl FromStr for Roteiro {
    type Err = ErroDeValor;

    fn from_str(mut texto: &str) -> Result<Self, ErroDeValor> {
        let mut teclas = Vec::new();
        while let Some(caractere) = texto.chars().next() {
            let (tecla, bytes) = match caractere {
                '{' => ler_nome(texto)?,
                _ => (Tecla::Caractere(caractere), caractere.len_utf8()),
            };
            teclas.push(tecla);
            texto = &texto[bytes..];
        }
        Ok(Self(teclas))
    }
}

/// A tecla cujo nome abre o texto, e quantos bytes ele ocupa.
fn ler_nome(texto: &str) -> Result<(Tecla, usize), ErroDeValor> {
    for (nome, tecla) in NOMES {
        if texto.get(..nome.len()).is_some_and(|inicio| inicio.eq_ignore_ascii_case(nome)) {
            return Ok((tecla, nome.len()));
        }
    }
    let nomes = NOMES.map(|(nome, _)| nome).join(" ");
    Err(ErroDeValor::new(format!("entre chaves, só valem {nomes}")))
}
