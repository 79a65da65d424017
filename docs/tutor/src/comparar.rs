//! Comparações que se explicam em português.

use std::fmt::{self, Debug, Display};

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
    /// devolveu, e separar este engano dos outros: por exemplo, veio justo o valor que ele daria.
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

fn anotar(conferencia: Conferencia, nota: Nota) -> Conferencia {
    conferencia.map_err(|queixa| Queixa { nota: queixa.nota.or(Some(nota)), ..queixa })
}

/// Confere uma condição qualquer.
pub fn exigir(condicao: bool, sintoma: impl Display) -> Conferencia {
    if condicao { Ok(()) } else { Err(Queixa::new(sintoma)) }
}

/// Confere que os valores são iguais. `o_que` diz de que valor se trata.
pub fn valores_iguais<A: PartialEq<B> + Debug, B: Debug>(
    obtido: A,
    esperado: B,
    o_que: impl Display,
) -> Conferencia {
    exigir(obtido == esperado, format_args!("{o_que}: esperava {esperado:?}, e veio {obtido:?}"))
}

/// Confere que os desenhos são iguais. Não contam os espaços do fim das linhas nem a quebra com que
/// um literal de várias linhas começa.
pub fn desenhos_iguais(
    obtido: impl Display,
    esperado: impl Display,
    o_que: impl Display,
) -> Conferencia {
    let (obtido, esperado) = (obtido.to_string(), esperado.to_string());
    let (obtido, esperado) =
        (linhas(&obtido), linhas(esperado.strip_prefix('\n').unwrap_or(&esperado)));
    if obtido == esperado {
        return Ok(());
    }
    Err(Queixa::new(format!("{o_que}:\n{}", lado_a_lado(&esperado, &obtido))))
}

/// Como [`valores_iguais`], mas encerra o caso se eles diferem.
#[track_caller]
pub fn igual<A: PartialEq<B> + Debug, B: Debug>(obtido: A, esperado: B, o_que: impl Display) {
    if let Err(queixa) = valores_iguais(obtido, esperado, o_que) {
        panic!("{queixa}");
    }
}

/// Como [`desenhos_iguais`], mas encerra o caso se eles diferem.
#[track_caller]
pub fn mesmo_desenho(obtido: impl Display, esperado: impl Display, o_que: impl Display) {
    if let Err(queixa) = desenhos_iguais(obtido, esperado, o_que) {
        panic!("{queixa}");
    }
}

fn linhas(desenho: &str) -> Vec<&str> {
    desenho.trim_end().lines().map(str::trim_end).collect()
}

/// Os dois desenhos e um terceiro, com um `!` em cada casa em que eles diferem.
fn lado_a_lado(esperado: &[&str], obtido: &[&str]) -> String {
    let colunas = esperado.iter().chain(obtido).map(|linha| linha.chars().count()).max();
    let (colunas, largura) = (colunas.unwrap_or(0), colunas.unwrap_or(0).max("esperado".len()));
    if largura > 40 {
        return um_sobre_o_outro(esperado, obtido);
    }
    let mut quadro = format!("{:largura$}   {:largura$}   diferenças (!)", "esperado", "obtido");
    for y in 0..esperado.len().max(obtido.len()) {
        let [esquerda, direita] = [esperado, obtido].map(|lado| *lado.get(y).unwrap_or(&""));
        let difere =
            |x| esquerda.chars().nth(x).unwrap_or(' ') != direita.chars().nth(x).unwrap_or(' ');
        let marcas: String = (0..colunas).map(|x| if difere(x) { '!' } else { '.' }).collect();
        quadro += &format!("\n{esquerda:largura$}   {direita:largura$}   {marcas}");
    }
    quadro
}

/// Para desenhos largos demais para ficar lado a lado.
fn um_sobre_o_outro(esperado: &[&str], obtido: &[&str]) -> String {
    let marcar = |(y, linha): (usize, &&str)| {
        format!("{} {linha}\n", if esperado.get(y) == Some(linha) { ' ' } else { '!' })
    };
    let obtido = String::from_iter(obtido.iter().enumerate().map(marcar));
    format!("esperado\n  {}\nobtido, com ! nas linhas que diferem\n{obtido}", esperado.join("\n  "))
}
