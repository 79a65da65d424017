//! Confere os blocos de código do guia, para que ele não se afaste dos programas. Com
//! `ATUALIZAR_GUIA=1`, um bloco desatualizado é reescrito, e o teste não falha.
//!
//! - Um bloco `rust` começa com `// arquivo: âncora`, e é cópia fiel do item daquele arquivo cuja
//!   primeira linha contém a âncora. Com `// arquivo`, é o arquivo inteiro.
//! - Um bloco `console` começa com `$ cargo run -p programa -- argumentos`, ou com
//!   `$ cat arquivo`, e mostra a saída desse comando.
//! - Entre `<!-- cópia de arquivo -->` e `<!-- fim da cópia -->` fica o texto daquele arquivo. É assim
//!   que uma lição mostra o `src/roteiro.md` do seu crate, tanto no GitHub como no mdBook.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::Mutex;
use std::{env, fs};

use crate::{Programa, raiz};

const MOSTRAR_ARQUIVO: &str = "$ cat ";
const INICIO_DA_COPIA: &str = "<!-- cópia de ";
const FIM_DA_COPIA: &str = "<!-- fim da cópia -->";

/// O texto de um arquivo que tem de existir.
pub fn ler(caminho: &Path) -> String {
    crate::ler(caminho).unwrap_or_else(|erro| panic!("{erro}"))
}

/// As páginas do guia e todos os READMEs.
pub fn paginas() -> Vec<PathBuf> {
    let mut pastas = dentro_de("");
    pastas.extend(dentro_de("docs"));
    pastas.push(raiz().into());

    let mut paginas = Vec::new();
    for pasta in pastas {
        let readme = pasta.join("README.md");
        if readme.exists() {
            paginas.push(readme);
        }
    }
    for arquivo in dentro_de("docs/guia") {
        if arquivo.extension().is_some_and(|tipo| tipo == "md") {
            paginas.push(arquivo);
        }
    }
    paginas
}

fn dentro_de(pasta: &str) -> Vec<PathBuf> {
    let entradas = fs::read_dir(raiz().join(pasta)).expect("a pasta existe");
    entradas.flatten().map(|entrada| entrada.path()).collect()
}

/// Confere todos os trechos de Rust e de mapas, e diz quantos são.
pub fn conferir_trechos() -> usize {
    let mapas = conferir_blocos("console", |cabecalho| {
        let arquivo = cabecalho.strip_prefix(MOSTRAR_ARQUIVO)?;
        Some(ler(&raiz().join(arquivo)))
    });
    let trechos = conferir_blocos("rust", |cabecalho| Some(trecho_de_rust(cabecalho)));
    mapas + trechos
}

/// Confere a cópia de arquivo de cada página que tem uma, e diz quantas são.
pub fn conferir_copias() -> usize {
    let mut total = 0;
    for pagina in paginas() {
        let original = ler(&pagina);
        let Some((antes, resto)) = original.split_once(INICIO_DA_COPIA) else { continue };
        let (arquivo, resto) = resto.split_once(" -->").expect("o comentário se fecha");
        let (_, depois) = resto.split_once(FIM_DA_COPIA).expect("toda cópia tem fim");
        let copia = ler(&raiz().join(arquivo));
        let atual =
            format!("{antes}{INICIO_DA_COPIA}{arquivo} -->\n\n{copia}\n{FIM_DA_COPIA}{depois}");
        atualizar(&pagina, &original, &atual);
        total += 1;
    }
    total
}

/// Uma linha da tabela de um `roteiro.md`.
pub struct Parada {
    /// O título, no livro ou nos slides.
    pub titulo: String,
    /// Arquivos de `src/`, cada um seguido dos itens que ele define.
    pub nomes: Vec<String>,
    /// O que passar ao programa do crate.
    pub opcoes: String,
    /// O snapshot que guarda a saída desse comando, se há um.
    pub snapshot: Option<String>,
}

/// A tabela que leva de cada título do livro ao Rust deste crate.
pub fn roteiro(pacote: &str) -> Vec<Parada> {
    let texto = ler(&raiz().join(pacote).join("src/roteiro.md"));
    let mut paradas = Vec::new();
    // As duas primeiras linhas da tabela são o cabeçalho.
    for linha in texto.lines().filter(|linha| linha.starts_with('|')).skip(2) {
        let celulas: Vec<&str> = linha.trim_matches('|').split('|').collect();
        let [titulo, rust, comando] = celulas[..] else { panic!("não são 3 colunas: {linha}") };
        let mut do_comando = entre_crases(comando).into_iter();
        paradas.push(Parada {
            titulo: titulo.trim().into(),
            nomes: entre_crases(rust),
            opcoes: do_comando.next().unwrap_or_else(|| panic!("faltam as opções: {linha}")),
            snapshot: do_comando.next(),
        });
    }
    paradas
}

/// Os trechos do texto que estão marcados como código.
pub fn entre_crases(texto: &str) -> Vec<String> {
    texto.split('`').skip(1).step_by(2).map(String::from).collect()
}

/// Roda cada comando do roteiro do programa. Devolve o nome e a saída dos que têm um snapshot.
pub fn telas_do_roteiro(programa: Programa) -> Vec<(String, String)> {
    let caminho = programa.caminho();
    let pacote = caminho.file_stem().expect("o programa tem nome").to_string_lossy();
    let mut telas = Vec::new();
    for parada in roteiro(&pacote) {
        let comando = format!("cargo run -p {pacote} -- {}", parada.opcoes);
        let fim = rodar(programa, &comando).expect("o comando é deste programa");
        assert!(fim.status.success(), "{comando}");
        if let Some(nome) = parada.snapshot {
            telas.push((nome, String::from_utf8_lossy(&fim.stdout).into_owned()));
        }
    }
    telas
}

/// O código que a primeira linha de um bloco `rust` cita.
fn trecho_de_rust(cabecalho: &str) -> String {
    let Some(origem) = cabecalho.strip_prefix("// ") else {
        panic!("um bloco rust deve começar com `// arquivo: âncora`, e não com `{cabecalho}`");
    };
    let Some((arquivo, ancora)) = origem.split_once(": ") else {
        return ler(&raiz().join(origem));
    };
    let fonte = ler(&raiz().join(arquivo));
    recortar(&fonte, ancora).unwrap_or_else(|| panic!("{arquivo} não tem `{ancora}`"))
}

/// Confere as telas de um programa, e diz quantas são. Roda também os comandos que a página do livro
/// manda rodar, e exige que deem certo.
pub fn conferir_telas(programa: Programa) -> usize {
    let livro = ler(&raiz().join("docs/guia/livro.md"));
    for comando in livro.split('`').filter(|trecho| trecho.starts_with("cargo run")) {
        if let Some(fim) = rodar(programa, &sem_tocar_nas_partidas(comando)) {
            assert!(fim.status.success(), "{comando}");
        }
    }
    conferir_blocos("console", |cabecalho| {
        if cabecalho.starts_with(MOSTRAR_ARQUIVO) {
            return None;
        }
        let fim = rodar(programa, cabecalho.trim_start_matches("$ "))?;
        let impresso = [fim.stdout, fim.stderr].concat();
        Some(String::from_utf8_lossy(&impresso).replace(".exe", ""))
    })
}

/// O comando, mudado para não mexer nas partidas salvas de quem roda os testes.
fn sem_tocar_nas_partidas(comando: &str) -> String {
    let mut comando = comando.replace(" --dados partidas", "");
    let joga_sozinho = comando.contains("--teclas") || comando.contains("simular");
    if comando.contains("jogo_final") && !joga_sozinho {
        comando += " --teclas .";
    }
    comando
}

/// Roda um `cargo run -p pacote -- argumentos`, se o pacote é o deste programa.
fn rodar(programa: Programa, comando: &str) -> Option<Output> {
    let Some((pacote, argumentos)) = pacote_e_argumentos(comando) else {
        panic!("não sei rodar `{comando}`");
    };
    if programa.caminho().file_stem()? != pacote {
        return None;
    }
    let mut processo = Command::new(programa.caminho());
    processo.args(separar_argumentos(argumentos)).current_dir(raiz());
    Some(processo.output().expect("o programa existe"))
}

fn pacote_e_argumentos(comando: &str) -> Option<(&str, &str)> {
    let (pacote, argumentos) = comando.strip_prefix("cargo run -p ")?.split_once(" -- ")?;
    if raiz().join(pacote).exists() { Some((pacote, argumentos)) } else { None }
}

/// Os espaços separam os argumentos, menos entre aspas.
fn separar_argumentos(texto: &str) -> Vec<&str> {
    let mut argumentos = Vec::new();
    let mut entre_aspas = false;
    for trecho in texto.split('"') {
        if entre_aspas {
            argumentos.push(trecho);
        } else {
            argumentos.extend(trecho.split_whitespace());
        }
        entre_aspas = !entre_aspas;
    }
    argumentos
}

/// Confere os quadros que a lição mostra do nosso jogo do zero, dado o executável do jogo depois de
/// um passo. Esses blocos começam com `$ echo teclas | cargo desafios jogar jogo passo opções`.
pub fn conferir_quadros(passo: usize, jogo: Programa) -> usize {
    // Os passos são conferidos em várias threads, e duas poderiam reescrever a mesma página.
    static UM_DE_CADA_VEZ: Mutex<()> = Mutex::new(());
    let _vez = UM_DE_CADA_VEZ.lock();
    let comando = format!("| cargo desafios jogar jogo {passo} ");
    conferir_blocos("text", |cabecalho| {
        let (teclas, opcoes) = cabecalho.strip_prefix("$ echo")?.split_once(&comando)?;
        let opcoes: Vec<&str> = opcoes.split(' ').collect();
        Some(ultimo_quadro(&jogo.rodar(&opcoes, teclas.trim()).saida))
    })
}

/// Um quadro começa numa linha com `|` que vem depois de uma linha sem `|`.
fn ultimo_quadro(saida: &str) -> String {
    let linhas: Vec<&str> = saida.trim_end().lines().map(str::trim_end).collect();
    let mut inicio = 0;
    for y in 1..linhas.len() {
        if linhas[y].starts_with('|') && !linhas[y - 1].starts_with('|') {
            inicio = y;
        }
    }
    linhas[inicio..].join("\n")
}

/// Confere os blocos desta linguagem em todas as páginas, e diz quantos conferiu. `gerar` recebe a
/// primeira linha de um bloco e devolve o texto certo das outras, ou `None`, para pular o bloco.
fn conferir_blocos(linguagem: &str, gerar: impl Fn(&str) -> Option<String>) -> usize {
    let abertura = format!("\n```{linguagem}");
    let mut total = 0;
    for pagina in paginas() {
        let original = ler(&pagina);
        let mut pedacos: Vec<String> = original.split(&abertura).map(String::from).collect();
        for pedaco in &mut pedacos[1..] {
            let (bloco, depois) = pedaco.split_once("\n```").expect("todo bloco se fecha");
            let cabecalho = bloco.lines().nth(1).unwrap_or_default();
            if let Some(conteudo) = gerar(cabecalho) {
                *pedaco = format!("\n{cabecalho}\n{}\n```{depois}", conteudo.trim_end());
                total += 1;
            }
        }
        atualizar(&pagina, &original, &pedacos.join(&abertura));
    }
    total
}

/// Exige que a página já tenha o texto atual. Com `ATUALIZAR_GUIA`, grava-o nela.
fn atualizar(pagina: &Path, original: &str, atual: &str) {
    if atual != original {
        assert!(
            env::var_os("ATUALIZAR_GUIA").is_some(),
            "{} ficou para trás; rode ATUALIZAR_GUIA=1 cargo test guia",
            pagina.display()
        );
        fs::write(pagina, atual).expect("a página aceita escrita");
    }
}

/// O item cuja primeira linha tem a âncora, com os comentários e os atributos que vêm antes dele.
fn recortar(fonte: &str, ancora: &str) -> Option<String> {
    let linhas: Vec<&str> = fonte.lines().collect();
    let primeira =
        linhas.iter().position(|linha| linha.contains(ancora) && !eh_preambulo(linha))?;
    let recuo = linhas[primeira].len() - linhas[primeira].trim_start().len();

    let mut inicio = primeira;
    while inicio > 0 && eh_preambulo(linhas[inicio - 1]) {
        inicio -= 1;
    }
    // Um comentário com exemplo é comprido demais para o guia, e fecharia o bloco.
    if linhas[inicio..primeira].iter().any(|linha| linha.contains("```")) {
        inicio = primeira;
    }

    let mut trecho = String::new();
    for (indice, linha) in linhas.iter().enumerate().skip(inicio) {
        let sem_recuo = linha.get(recuo..).unwrap_or_default();
        trecho += &format!("{sem_recuo}\n");
        // O item acaba num `}` ou num `;` que tem o mesmo recuo que a âncora.
        if indice >= primeira && !sem_recuo.starts_with(' ') && linha.ends_with(['}', ';']) {
            return Some(trecho);
        }
    }
    None
}

/// Se a linha é um comentário ou um atributo.
fn eh_preambulo(linha: &str) -> bool {
    let linha = linha.trim_start();
    linha.starts_with("//") || linha.starts_with("#[")
}
