//! O que um caso diz ao leitor quando a resposta está errada.

use std::fmt::{self, Display};

use cap12_mapa::texto::quebrar;

/// A largura de uma explicação, para que ela caiba em 80 colunas depois de recuada.
const COLUNAS: i32 = 75;

/// O que há de errado com uma resposta e, às vezes, uma nota que ajuda a consertá-la.
#[derive(Clone, Debug)]
pub struct Queixa {
    sintoma: String,
    nota: Option<Nota>,
}

#[derive(Clone, Copy, Debug)]
enum Nota {
    /// O que o leitor fez de errado, quando o caso consegue saber.
    Engano(&'static str),
    /// A regra que vale no cenário. Não diz nada sobre o código do leitor.
    Lembrete(&'static str),
}

impl Queixa {
    /// Uma queixa sem nota.
    pub fn new(sintoma: impl Display) -> Self {
        Self { sintoma: sintoma.to_string(), nota: None }
    }
}

impl Display for Queixa {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.sintoma)?;
        let nota = match self.nota {
            Some(Nota::Engano(texto)) => format!("Engano provável: {texto}"),
            Some(Nota::Lembrete(texto)) => format!("Lembrete: {texto}"),
            None => return Ok(()),
        };
        write!(f, "\n\n{}", em_paragrafo(&nota))
    }
}

/// A frase, quebrada na largura de uma queixa. A inicial fica como veio, porque a frase pode começar
/// pelo nome de uma função.
pub fn em_paragrafo(frase: &str) -> String {
    quebrar(frase, COLUNAS).join("\n")
}

/// O resultado de uma comparação.
pub type Conferencia = Result<(), Queixa>;

/// Acrescenta uma nota a uma [`Conferencia`] que falhou. Vale a primeira nota que se aplica.
pub trait Enganos {
    /// Aponta um engano, se ele foi `reconhecido`. A condição tem de olhar para o que o leitor
    /// devolveu, e separar este engano dos outros: por exemplo, o resultado é exatamente o valor
    /// que esse engano produziria.
    fn engano(self, reconhecido: bool, explicacao: &'static str) -> Self;

    /// Recorda a regra, seja qual for o engano. Um texto vazio não aparece.
    fn lembrete(self, regra: &'static str) -> Self;

    /// Como [`lembrete`](Self::lembrete), para uma regra que só vem ao caso em alguns cenários.
    fn lembrete_se(self, vem_ao_caso: bool, regra: &'static str) -> Self;
}

impl Enganos for Conferencia {
    fn engano(self, reconhecido: bool, explicacao: &'static str) -> Self {
        if reconhecido { anotar(self, Nota::Engano(explicacao)) } else { self }
    }

    fn lembrete(self, regra: &'static str) -> Self {
        self.lembrete_se(!regra.is_empty(), regra)
    }

    fn lembrete_se(self, vem_ao_caso: bool, regra: &'static str) -> Self {
        if vem_ao_caso { anotar(self, Nota::Lembrete(regra)) } else { self }
    }
}

/// Só ganha a nota a conferência que falhou e que ainda não tem nenhuma.
fn anotar(conferencia: Conferencia, nota: Nota) -> Conferencia {
    match conferencia {
        Err(Queixa { sintoma, nota: None }) => Err(Queixa { sintoma, nota: Some(nota) }),
        outra => outra,
    }
}
