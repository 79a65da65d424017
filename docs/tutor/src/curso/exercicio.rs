//! Uma etapa do curso, com os seus arquivos, títulos e dicas.

use std::path::{Path, PathBuf};

use super::minhas::Construcao;
use super::{CAMINHO, CURSO, Etapa, marcas, passos_do_jogo};
use crate::ErroDeCompilacao;
use crate::pecas::novidade;
use crate::programa_do_leitor::PACOTE;
use crate::projeto::{arquivos_em, ler, procurar_raiz};

/// Assim começa, no arquivo do leitor e na nossa solução, a linha que abre um passo.
const ABERTURA_DE_PASSO: &str = "// ==== Passo ";

/// A construção em que o leitor escreve um programa inteiro, e por isso tem uma pasta.
const PROGRAMA: &str = "jogo";

/// O caminho de cada arquivo de uma resposta, a partir da raiz, e o texto dele.
pub type Resposta = Vec<(PathBuf, String)>;

/// O que recebe um veredito: um passo de uma construção, ou um exercício inteiro.
pub struct Parte {
    /// `sombras 4` ou `34.1`
    pub numero: String,
    /// O título.
    pub titulo: String,
    /// As dicas, da mais vaga à mais direta.
    pub dicas: Vec<String>,
}

impl Parte {
    /// O trecho tem o título e, depois de cada linha `---`, uma dica.
    fn ler(numero: String, trecho: &str) -> Self {
        let mut blocos = trecho.split("\n---\n").map(|bloco| bloco.trim().to_owned());
        let titulo = blocos.next().unwrap_or_default();
        Self { numero, titulo, dicas: blocos.collect() }
    }
}

/// Um arquivo do leitor.
pub struct Exercicio {
    /// O pacote a que ele pertence.
    pub capitulo: &'static str,
    /// A linha dele no curso.
    pub etapa: &'static Etapa,
    /// `desafio_34_1` ou `construa_sombras`
    pub alvo: String,
    /// `34.1` ou `sombras`
    pub numero: &'static str,
    /// O título e a dificuldade.
    pub titulo: String,
    /// Os passos de uma construção. Um exercício tem uma parte só.
    pub partes: Vec<Parte>,
    /// A nossa solução, a partir da raiz.
    pub solucao: PathBuf,
}

impl Exercicio {
    /// Lê o `dicas.txt` da etapa. Numa construção, cada linha `===` abre um passo.
    pub(super) fn ler(capitulo: &'static str, etapa: &'static Etapa) -> Result<Self, String> {
        let numero = etapa.numero;
        let alvo = match etapa.treina {
            Some(_) => format!("desafio_{}", numero.to_lowercase().replace('.', "_")),
            None => format!("construa_{numero}"),
        };
        let solucao = match etapa.modulo {
            Some(modulo) => format!("src/solucoes/{modulo}.rs"),
            None if numero == PROGRAMA => format!("desafios/casos/{alvo}/solucao"),
            None => format!("desafios/casos/{alvo}/solucao.rs"),
        };
        let solucao = Path::new(capitulo).join(solucao);

        let dicas = ler(&Path::new(capitulo).join("desafios/casos").join(&alvo).join("dicas.txt"))?;
        let trechos: Vec<&str> = dicas.split("\n===\n").collect();
        let exercicio_inteiro = Parte::ler(numero.into(), trechos[0]);
        let titulo = exercicio_inteiro.titulo.clone();
        let mut partes = Vec::new();
        for (passo, trecho) in trechos.iter().enumerate().skip(1) {
            partes.push(Parte::ler(format!("{numero} {passo}"), trecho));
        }
        if partes.is_empty() {
            partes.push(exercicio_inteiro);
        }
        Ok(Self { capitulo, etapa, alvo, numero, titulo, partes, solucao })
    }

    /// O exercício ou a construção que tem este número.
    pub(crate) fn de_numero(numero: &str) -> Result<Self, String> {
        procurar_raiz()?;
        for (capitulo, etapas) in CURSO {
            if let Some(etapa) = etapas.iter().find(|etapa| etapa.numero == numero) {
                return Self::ler(capitulo, etapa);
            }
        }
        Err(format!("{numero} não está no curso"))
    }

    /// Se o exercício se divide em passos.
    pub fn eh_construcao(&self) -> bool {
        self.partes.len() > 1
    }

    /// O passo de número `passo`, a contar de 1.
    pub fn passo(&self, passo: usize) -> Result<&Parte, String> {
        if !self.eh_construcao() {
            return Err(format!("o desafio {} não se divide em passos", self.numero));
        }
        if passo == 0 || passo > self.partes.len() {
            return Err(format!("{} tem os passos de 1 a {}", self.numero, self.partes.len()));
        }
        Ok(&self.partes[passo - 1])
    }

    /// O índice do passo em cujas linhas está este erro.
    pub fn parte_do_erro(&self, erro: &ErroDeCompilacao) -> Option<usize> {
        if erro.arquivo != self.arquivo() {
            return None;
        }
        let texto = ler(&self.arquivo()).ok()?;
        let ate_o_erro = texto.lines().take(erro.linha);
        let passo = ate_o_erro.filter(|linha| linha.starts_with(ABERTURA_DE_PASSO)).count();
        if (1..=self.partes.len()).contains(&passo) { Some(passo - 1) } else { None }
    }

    /// Se o leitor escreve um programa inteiro, numa pasta só dele.
    pub fn eh_programa(&self) -> bool {
        self.numero == PROGRAMA
    }

    /// O arquivo do leitor ou, num programa, a pasta dele; a partir da raiz.
    pub fn lugar(&self) -> PathBuf {
        let lugar = PathBuf::from_iter([self.capitulo, "desafios", &self.alvo]);
        if self.eh_programa() { lugar } else { lugar.with_extension("rs") }
    }

    /// O arquivo que tem o enunciado, a partir da raiz.
    pub fn arquivo(&self) -> PathBuf {
        if self.eh_programa() { self.lugar().join("main.rs") } else { self.lugar() }
    }

    /// Todos os arquivos do leitor.
    pub fn arquivos(&self) -> Vec<PathBuf> {
        arquivos_em(&self.lugar())
    }

    /// As construções de que o exercício parte.
    pub fn usadas(&self) -> Vec<Self> {
        self.etapa.usa.iter().filter_map(|nome| Self::de_numero(nome).ok()).collect()
    }

    /// Os arquivos do leitor de que o veredito depende, inclusive os das construções usadas.
    pub(crate) fn arquivos_conferidos(&self) -> Vec<PathBuf> {
        let mut arquivos = self.arquivos();
        arquivos.extend(self.usadas().iter().map(Self::arquivo));
        if self.eh_programa() {
            arquivos.extend(Construcao::todas().into_iter().map(|construcao| construcao.arquivo));
        }
        arquivos
    }

    /// O texto de cada arquivo conferido. Um arquivo que não pode ser lido fica de fora.
    pub(crate) fn fontes(&self) -> Resposta {
        let mut fontes = Vec::new();
        for arquivo in self.arquivos_conferidos() {
            if let Ok(texto) = ler(&arquivo) {
                fontes.push((arquivo, texto));
            }
        }
        fontes
    }

    /// Os números dos passos, na ordem em que o leitor os faz.
    pub fn ordem_dos_passos(&self) -> Vec<usize> {
        if self.eh_programa() { passos_do_jogo() } else { (1..=self.partes.len()).collect() }
    }

    /// Os passos do primeiro até este, inclusive. Com 0, a lista é vazia.
    pub fn passos_ate(&self, passo: usize) -> Vec<usize> {
        let passos = self.ordem_dos_passos();
        match passos.iter().position(|&outro| outro == passo) {
            Some(posicao) => passos[..=posicao].to_vec(),
            None => Vec::new(),
        }
    }

    /// O que o leitor teria se tivesse feito como nós estes passos, e nada mais.
    pub fn depois_dos_passos(&self, feitos: &[usize]) -> Result<Resposta, String> {
        let esqueleto = self.esqueleto()?;
        if feitos.is_empty() {
            return Ok(vec![(self.arquivo(), esqueleto)]);
        }
        if self.eh_programa() {
            return self.nos_arquivos_da_solucao(|fonte| marcas::depois_dos_passos(fonte, feitos));
        }
        let solucao = ler(&self.solucao)?;
        let nossos_passos = em_passos(&solucao);
        let mut texto = String::new();
        for (passo, do_esqueleto) in em_passos(&esqueleto).into_iter().enumerate() {
            match nossos_passos.get(passo) {
                Some(nosso) if feitos.contains(&passo) => texto += nosso,
                _ => texto += do_esqueleto,
            }
        }
        Ok(vec![(self.arquivo(), texto)])
    }

    /// Passa cada arquivo da solução de um programa por `transformar`. Os arquivos que ficam vazios
    /// não entram na resposta.
    pub fn nos_arquivos_da_solucao(
        &self,
        transformar: impl Fn(&str) -> String,
    ) -> Result<Resposta, String> {
        let mut resposta = Vec::new();
        for arquivo in arquivos_em(&self.solucao) {
            let nome = arquivo.file_name().unwrap_or_default();
            let texto = transformar(&ler(&arquivo)?);
            if !texto.is_empty() {
                resposta.push((self.lugar().join(nome), texto));
            }
        }
        Ok(resposta)
    }

    /// Um arquivo da pasta dos casos, que o leitor não edita.
    pub fn nos_casos(&self, nome: &str) -> PathBuf {
        [self.capitulo, "desafios", "casos", &self.alvo, nome].iter().collect()
    }

    /// O arquivo do leitor, como era antes de ele mexer.
    pub fn esqueleto(&self) -> Result<String, String> {
        ler(&self.nos_casos("esqueleto.txt"))
    }

    /// Se o arquivo do leitor já não é o esqueleto.
    pub fn foi_mexido(&self) -> bool {
        ler(&self.arquivo()) != self.esqueleto()
    }

    /// Se o leitor mexeu no exercício, e algum arquivo dele tem um `#[test]`.
    pub(crate) fn tem_testes_do_leitor(&self) -> bool {
        let tem_teste =
            |arquivo: &PathBuf| ler(arquivo).is_ok_and(|texto| texto.contains("#[test]"));
        self.foi_mexido() && self.arquivos().iter().any(tem_teste)
    }

    /// A nossa solução, como o leitor a escreveria no arquivo dele: fora da biblioteca, ela chama o
    /// capítulo pelo nome, e não pode repetir os nossos nomes no typetag.
    pub fn solucao_como_resposta(&self) -> Result<String, String> {
        let solucao = ler(&self.solucao)?;
        if self.etapa.modulo.is_none() {
            return Ok(solucao);
        }
        Ok(solucao
            .replace("crate::", &format!("{}::", self.capitulo))
            .replace("use super::", &format!("use {}::solucoes::", self.capitulo))
            .replace("serde(name = \"", "serde(name = \"leitor."))
    }

    /// O comando que confere o arquivo.
    pub fn comando(&self) -> String {
        format!("cargo test -p {} --test {}", self.capitulo, self.alvo)
    }

    /// A página do guia que ensina a parte deste índice.
    pub fn licao(&self, parte: usize) -> PathBuf {
        let numero = if self.eh_programa() { &self.partes[parte].numero } else { self.numero };
        let capitulo = self.capitulo.split('_').next().unwrap_or_default();
        let pagina = match CAMINHO.iter().find(|(_, paradas)| paradas.contains(&numero)) {
            Some((pagina, _)) => pagina,
            // Os desafios do capítulo 34 usam o Command, que tem a sua própria lição.
            None if capitulo == "cap34" => "historico",
            None => capitulo,
        };
        format!("docs/guia/{pagina}.md").into()
    }

    /// O que dizer a quem acaba de resolver o exercício.
    pub fn parabens(&self) -> String {
        let numero = self.numero;
        let clippy = if self.eh_programa() {
            format!("cargo clippy -p {PACOTE}")
        } else {
            self.comando().replace("cargo test", "cargo clippy")
        };
        let mut texto = format!(
            "Resolvido! Compare com a nossa solução, que vem explicada:\n  \
             cargo desafios solucao {numero}\n\
             E veja se o clippy conhece um jeito mais simples de dizer o que você escreveu:\n  \
             {clippy}\n"
        );
        if self.eh_programa() {
            texto += "O jogo é seu. Leve-o para uma pasta só dele:\n";
            texto += "  cargo desafios novo-jogo ../meu_jogo --do-zero\n";
        } else if let Some(novidade) = novidade(numero) {
            texto += &novidade;
        }
        texto
    }
}

/// O arquivo de uma construção, em pedaços. O pedaço 0 é o que vem antes do primeiro passo; o pedaço
/// 1 é o passo 1, e assim por diante.
pub fn em_passos(texto: &str) -> Vec<&str> {
    let mut pedacos = Vec::new();
    let mut inicio = 0;
    for (abertura, _) in texto.match_indices(ABERTURA_DE_PASSO) {
        pedacos.push(&texto[inicio..abertura]);
        inicio = abertura;
    }
    pedacos.push(&texto[inicio..]);
    pedacos
}
