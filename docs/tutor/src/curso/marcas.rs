//! O nosso jogo do zero existe uma vez só, no estado final. Marcas em comentários dizem em que passo
//! cada linha entra e sai, e delas se tira o programa como fica depois de quaisquer passos.
//!
//! ```text
//! let luz = 8; //+ 5              entra no passo 5
//! //> 5                           tudo daqui até o //< que o fecha entra no passo 5
//! //<
//! //- 5 let luz = 99;             uma linha antiga, que sai no passo 5
//! //- 5 let luz = 99; //+ 2       a mesma, se ela só entrou no passo 2
//! //- 4 //- 14 let luz = 99;      sai no passo 4 ou no 14, o que vier primeiro
//! ```

/// Assim começa a linha que explica as marcas a quem abre o arquivo. Ela some junto com elas.
const AVISO_DAS_MARCAS: &str = "// Para ler sem as marcas";
/// Quantas linhas aparecem em volta de uma que mudou.
const VIZINHAS: usize = 2;

/// Uma linha, sem as marcas.
struct Linha {
    texto: String,
    /// A linha só existe depois de todos estes passos.
    entra: Vec<usize>,
    /// Qualquer um destes passos tira a linha.
    sai: Vec<usize>,
}

impl Linha {
    fn existe_depois(&self, feitos: &[usize]) -> bool {
        let entrou = self.entra.iter().all(|passo| feitos.contains(passo));
        let saiu = self.sai.iter().any(|passo| feitos.contains(passo));
        entrou && !saiu
    }
}

fn linhas(fonte: &str) -> Vec<Linha> {
    // A solução é compilada como um módulo do teste. Solta, ela é a raiz de um crate.
    let fonte = fonte.replace("use super::", "use crate::").replace("pub fn main", "fn main");
    // O passo de cada `//>` que está aberto. Fora deles, uma linha entra no passo 1.
    let mut blocos = vec![1];
    let mut linhas = Vec::new();
    for linha in fonte.lines() {
        let (recuo, mut texto) = linha.split_at(linha.len() - linha.trim_start().len());
        if let Some(passo) = texto.strip_prefix("//> ") {
            blocos.push(numero(passo));
        } else if texto == "//<" {
            blocos.pop();
        } else if !texto.starts_with(AVISO_DAS_MARCAS) {
            let mut sai = Vec::new();
            while let Some(marcada) = texto.strip_prefix("//- ") {
                let (passo, resto) = marcada.split_once(' ').unwrap_or((marcada, ""));
                sai.push(numero(passo));
                texto = resto;
            }
            let mut entra = blocos.clone();
            if let Some((antes, passo)) = texto.split_once(" //+ ") {
                entra.push(numero(passo));
                texto = antes;
            }
            linhas.push(Linha { texto: format!("{recuo}{texto}\n"), entra, sai });
        }
    }
    linhas
}

fn numero(passo: &str) -> usize {
    passo.parse().unwrap_or_else(|_| panic!("uma marca pede o número de um passo, e não {passo:?}"))
}

/// O arquivo como fica depois dos passos `feitos`. Vazio, se ainda não existe.
pub fn depois_dos_passos(fonte: &str, feitos: &[usize]) -> String {
    let existentes = linhas(fonte).into_iter().filter(|linha| linha.existe_depois(feitos));
    existentes.map(|linha| linha.texto).collect()
}

/// O que o `passo` muda no arquivo, com `+` nas linhas que entram e `-` nas que saem.
pub fn diferenca(fonte: &str, feitos: &[usize], passo: usize) -> String {
    let mut antes = feitos.to_vec();
    antes.retain(|&outro| outro != passo);
    let mut com_sinal = Vec::new();
    for linha in linhas(fonte) {
        let existia = linha.existe_depois(&antes);
        let existe = linha.existe_depois(feitos);
        match (existia, existe) {
            (false, false) => {}
            (false, true) => com_sinal.push(('+', linha.texto)),
            (true, false) => com_sinal.push(('-', linha.texto)),
            (true, true) => com_sinal.push((' ', linha.texto)),
        }
    }

    let mut texto = String::new();
    for (indice, (sinal, linha)) in com_sinal.iter().enumerate() {
        let inicio = indice.saturating_sub(VIZINHAS);
        let fim = com_sinal.len().min(indice + VIZINHAS + 1);
        let em_volta = &com_sinal[inicio..fim];
        if em_volta.iter().any(|(sinal, _)| *sinal != ' ') {
            texto += &format!("{sinal} {linha}");
        } else if !texto.is_empty() && !texto.ends_with("⋮\n") {
            texto += "  ⋮\n";
        }
    }
    texto
}
