//! Cada etapa do curso, com os seus arquivos, títulos e dicas.

use std::path::{Path, PathBuf};

use cap12_mapa::texto::sem_acentos;

use crate::curso::{CAMINHO, CURSO, Etapa, passos_do_jogo};
use crate::erro_de_compilacao::ErroDeCompilacao;
use crate::marcas;
use crate::minhas::Construcao;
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
    /// Da mais vaga à mais direta.
    pub dicas: Vec<String>,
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
    /// `dicas.txt` tem o título e, depois de cada linha `---`, uma dica. Numa construção, cada linha
    /// `===` abre um passo, com o seu título e as suas dicas.
    fn ler(capitulo: &'static str, etapa: &'static Etapa) -> Result<Self, String> {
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
        let texto = ler(&Path::new(capitulo).join("desafios/casos").join(&alvo).join("dicas.txt"))?;
        let mut partes: Vec<Parte> = (texto.split("\n===\n").enumerate())
            .map(|(passo, trecho)| {
                let mut blocos = trecho.split("\n---\n").map(|bloco| bloco.trim().to_owned());
                let numero = if passo == 0 { numero.into() } else { format!("{numero} {passo}") };
                Parte { numero, titulo: blocos.next().unwrap_or_default(), dicas: blocos.collect() }
            })
            .collect();
        let titulo = partes[0].titulo.clone();
        if partes.len() > 1 {
            partes.remove(0);
        }
        Ok(Self {
            capitulo,
            etapa,
            alvo,
            numero,
            titulo,
            partes,
            solucao: Path::new(capitulo).join(solucao),
        })
    }

    /// O exercício ou a construção que tem este número.
    pub(crate) fn de_numero(numero: &str) -> Result<Self, String> {
        procurar_raiz()?;
        let achada = CURSO.iter().find_map(|(capitulo, etapas)| {
            Some((capitulo, etapas.iter().find(|etapa| etapa.numero == numero)?))
        });
        let (capitulo, etapa) = achada.ok_or(format!("{numero} não está no curso"))?;
        Self::ler(capitulo, etapa)
    }

    /// Se ele se divide em passos.
    pub fn eh_construcao(&self) -> bool {
        self.partes.len() > 1
    }

    /// O passo de número `passo`, a contar de 1.
    pub fn passo(&self, passo: usize) -> Result<&Parte, String> {
        let parte = passo.checked_sub(1).and_then(|indice| self.partes.get(indice));
        parte.filter(|_| self.eh_construcao()).ok_or_else(|| match self.eh_construcao() {
            true => format!("{} tem os passos de 1 a {}", self.numero, self.partes.len()),
            false => format!("o desafio {} não se divide em passos", self.numero),
        })
    }

    /// O índice do passo em cujas linhas está este erro.
    pub fn parte_do_erro(&self, erro: &ErroDeCompilacao) -> Option<usize> {
        if erro.arquivo != self.arquivo() {
            return None;
        }
        let texto = ler(&self.arquivo()).ok()?;
        let ate_o_erro = texto.lines().take(erro.linha);
        let abertos = ate_o_erro.filter(|linha| linha.starts_with(ABERTURA_DE_PASSO)).count();
        abertos.checked_sub(1).filter(|&indice| indice < self.partes.len())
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

    /// As construções de que ele parte.
    pub fn usadas(&self) -> Vec<Self> {
        self.etapa.usa.iter().filter_map(|nome| Self::de_numero(nome).ok()).collect()
    }

    /// Tudo o que é do leitor e de que o veredito depende.
    pub fn fontes(&self) -> Resposta {
        let mut arquivos = self.arquivos();
        arquivos.extend(self.usadas().iter().map(Self::arquivo));
        if self.eh_programa() {
            arquivos.extend(Construcao::todas().into_iter().map(|uma| uma.arquivo));
        }
        arquivos.into_iter().filter_map(|um| ler(&um).ok().map(|texto| (um, texto))).collect()
    }

    /// Os números dos passos, na ordem em que o leitor os faz.
    pub fn ordem_dos_passos(&self) -> Vec<usize> {
        if self.eh_programa() { passos_do_jogo() } else { (1..=self.partes.len()).collect() }
    }

    /// Os passos que vêm antes deste, e ele mesmo.
    pub fn passos_ate(&self, passo: usize) -> Vec<usize> {
        let mut passos = self.ordem_dos_passos();
        let posicao = passos.iter().position(|&outro| outro == passo);
        passos.truncate(posicao.map_or(0, |posicao| posicao + 1));
        passos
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
        let (esqueleto, solucao) = (em_passos(&esqueleto), em_passos(&solucao));
        let pedacos = (0..esqueleto.len()).map(|passo| match solucao.get(passo) {
            Some(nosso) if feitos.contains(&passo) => *nosso,
            _ => esqueleto[passo],
        });
        Ok(vec![(self.arquivo(), pedacos.collect())])
    }

    /// O que `tirar` faz de cada arquivo da solução de um programa, quando faz alguma coisa.
    pub fn nos_arquivos_da_solucao(
        &self,
        tirar: impl Fn(&str) -> String,
    ) -> Result<Resposta, String> {
        let mut resposta = Vec::new();
        for arquivo in arquivos_em(&self.solucao) {
            let nome = arquivo.file_name().unwrap_or_default();
            resposta.push((self.lugar().join(nome), tirar(&ler(&arquivo)?)));
        }
        resposta.retain(|(_, texto)| !texto.is_empty());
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
        let no_caminho = CAMINHO.iter().find(|(_, paradas)| paradas.contains(&numero));
        let pagina = match (no_caminho, self.capitulo.split('_').next().unwrap_or_default()) {
            (Some((pagina, _)), _) => pagina,
            // Os desafios do capítulo 34 usam o Command, que tem a sua própria lição.
            (None, "cap34") => "historico",
            (None, do_capitulo) => do_capitulo,
        };
        format!("docs/guia/{pagina}.md").into()
    }

    /// O que dizer a quem acaba de resolvê-lo.
    pub fn parabens(&self) -> String {
        let numero = self.numero;
        let (clippy, depois) = match self.eh_programa() {
            true => (
                format!("cargo clippy -p {PACOTE}"),
                "O jogo é seu. Leve-o para uma pasta só dele:\n  cargo desafios novo-jogo ../meu_jogo --do-zero\n".into(),
            ),
            false => (self.comando().replace("cargo test", "cargo clippy"), novidade(numero).unwrap_or_default()),
        };
        format!(
            "Resolvido! Compare com a nossa solução, que vem explicada:\n  \
             cargo desafios solucao {numero}\n\
             E veja se o clippy conhece um jeito mais simples de dizer o que você escreveu:\n  \
             {clippy}\n{depois}"
        )
    }
}

/// O arquivo de uma construção, em pedaços: o que vem antes do primeiro passo, e depois cada um.
pub fn em_passos(texto: &str) -> Vec<&str> {
    let inicios = texto.match_indices(ABERTURA_DE_PASSO).map(|(inicio, _)| inicio);
    let cortes: Vec<usize> = [0].into_iter().chain(inicios).chain([texto.len()]).collect();
    cortes.windows(2).map(|par| &texto[par[0]..par[1]]).collect()
}

/// Os arquivos do leitor, na ordem do curso.
pub struct Catalogo(pub Vec<Exercicio>);

impl Catalogo {
    /// Lê os títulos e as dicas de todos.
    pub fn ler() -> Result<Self, String> {
        procurar_raiz()?;
        let todos = CURSO.iter().flat_map(|(capitulo, etapas)| {
            etapas.iter().map(|etapa| Exercicio::ler(capitulo, etapa))
        });
        todos.collect::<Result<_, _>>().map(Self)
    }

    /// Aceita `34.1`, `34_1`, `34,1` e `desafio_34_1`; `camera`, `câmera` e `construa_camera`.
    pub fn achar(&self, digitado: &str) -> Result<&Exercicio, String> {
        let numero = sem_acentos(&digitado.to_lowercase());
        let numero = numero.trim_start_matches("desafio_").trim_start_matches("construa_");
        let numero = numero.replace(['_', ','], ".");
        let achado = self.0.iter().find(|exercicio| exercicio.numero.eq_ignore_ascii_case(&numero));
        achado.ok_or_else(|| {
            let numeros: Vec<&str> = self.0.iter().map(|exercicio| exercicio.numero).collect();
            format!("não há desafio \"{digitado}\". Os que há: {}", numeros.join(" "))
        })
    }
}
