//! `cargo desafios gerar`: os arquivos que decorrem da lista do curso, e que por isso ninguém escreve
//! à mão.

use std::error::Error;
use std::path::{Path, PathBuf};

use tutor::curso::catalogo::Catalogo;
use tutor::curso::exercicio::Exercicio;
use tutor::{escrever, ler, raiz};

const AVISO: &str = "Quem escreve isto é o `cargo desafios gerar`";
/// Põe o `#[test]` do tutor no lugar do comum.
const NOSSO_TEST: &str = "#[allow(unused_imports)]\n#[macro_use(test)]\nextern crate tutor;\n";
const CABECALHO_DA_TABELA: &str = "| N.º | Desafio | O que treina |\n|---|---|---|\n";
const SOBRE_OS_EXERCICIOS: &str = "
# Com `test = false`, um exercício só é compilado a pedido: pelo `--test`, ou pelo suas_respostas.
# Com `bench = true`, o editor continua a mostrar os erros dele.
";

/// Escreve o que falta ou ficou para trás.
pub fn gerar(catalogo: &Catalogo) -> Result<String, Box<dyn Error>> {
    let mut resumo = String::new();
    for (caminho, texto) in atrasados(catalogo)? {
        escrever(&raiz().join(&caminho), texto)?;
        resumo += &format!("Escrevi {}\n", caminho.display());
    }
    Ok(resumo + "Está tudo em dia. Confira com: cargo desafios auditar\n")
}

/// Exige que não haja nada por escrever.
pub fn conferir(catalogo: &Catalogo) -> Result<(), String> {
    if let Some((caminho, _)) = atrasados(catalogo)?.first() {
        return Err(format!("{} ficou para trás; rode cargo desafios gerar", caminho.display()));
    }
    Ok(())
}

/// Cada arquivo que não está como deveria, com o texto certo.
fn atrasados(catalogo: &Catalogo) -> Result<Vec<(PathBuf, String)>, String> {
    let mut arquivos = Vec::new();
    for exercicios in catalogo.exercicios.chunk_by(|um, outro| um.capitulo == outro.capitulo) {
        let capitulo = Path::new(exercicios[0].capitulo);
        let tem_apoio = raiz().join(capitulo).join("desafios/casos/apoio.rs").exists();
        for exercicio in exercicios {
            if !exercicio.eh_programa() {
                arquivos.push((exercicio.nos_casos("main.rs"), executavel(exercicio, tem_apoio)));
            }
            // O que já existe pode ter uma resposta dentro.
            if !raiz().join(exercicio.arquivo()).exists() {
                arquivos.push((exercicio.arquivo(), exercicio.esqueleto()?));
            }
        }
        let casos = capitulo.join("desafios/casos");
        arquivos.push((casos.join("solucoes.rs"), solucoes(exercicios, tem_apoio)));
        arquivos.push((casos.join("suas_respostas.rs"), suas_respostas(exercicios[0].capitulo)));
        arquivos.push(manifesto(capitulo.join("Cargo.toml"), exercicios)?);
        if let Some(ultimo) = exercicios.iter().rfind(|exercicio| !exercicio.eh_construcao()) {
            arquivos.push((capitulo.join("src/solucoes/mod.rs"), solucoes_publicas(exercicios)));
            arquivos.push(licao(ultimo.licao(0), exercicios)?);
        }
    }
    arquivos.retain(|(caminho, texto)| ler(caminho).as_ref() != Ok(texto));
    Ok(arquivos)
}

/// A lista de partes que os casos exportam, dado o caminho do módulo deles.
fn partes(exercicio: &Exercicio, casos: &str) -> String {
    if exercicio.eh_construcao() {
        format!("{casos}::PASSOS")
    } else {
        format!("&[{casos}::DESAFIO]")
    }
}

/// O `main.rs` do executável de teste de um exercício.
fn executavel(exercicio: &Exercicio, tem_apoio: bool) -> String {
    let apoio = if tem_apoio { "#[path = \"../apoio.rs\"]\npub mod apoio;\n" } else { "" };
    let alvo = &exercicio.alvo;
    let partes = partes(exercicio, "casos");
    let mut usadas = String::new();
    let mut textos = format!("include_bytes!(\"../../{alvo}.rs\")");
    for nome in exercicio.etapa.usa {
        let arquivo = format!("\"../../construa_{nome}.rs\"");
        usadas += &format!("#[allow(warnings)]\n#[path = {arquivo}]\npub mod {nome};\n");
        textos += &format!(", include_bytes!({arquivo})");
    }
    format!(
        r#"//! Liga o arquivo do leitor aos casos. {AVISO}.

{NOSSO_TEST}
{apoio}mod casos;
{usadas}#[allow(missing_docs)]
#[path = "../../{alvo}.rs"]
pub mod resposta;

#[rustfmt::skip]
fn main() -> std::process::ExitCode {{
    tutor::conferir({partes}, &[{textos}])
}}
"#
    )
}

/// O `solucoes.rs` de um capítulo, que é o executável de teste das nossas soluções.
fn solucoes(exercicios: &[Exercicio], tem_apoio: bool) -> String {
    let mut texto =
        format!("//! Liga as nossas soluções aos casos do leitor. {AVISO}.\n\n{NOSSO_TEST}\n");
    if tem_apoio {
        texto += "pub mod apoio;\n\n";
    }
    let mut lista = String::new();
    for exercicio in exercicios.iter().filter(|exercicio| !exercicio.eh_programa()) {
        let Exercicio { capitulo, alvo, .. } = exercicio;
        let resposta = match exercicio.etapa.modulo {
            Some(modulo) => format!("use {capitulo}::solucoes::{modulo} as resposta;"),
            None => "#[path = \"solucao.rs\"]\n    pub mod resposta;".into(),
        };
        let mut usadas = String::new();
        for nome in exercicio.etapa.usa {
            usadas += &format!("    use crate::construa_{nome}::resposta as {nome};\n");
        }
        texto += &format!("mod {alvo} {{\n    pub mod casos;\n    {resposta}\n{usadas}}}\n\n");
        lista += &format!("        {},\n", partes(exercicio, &format!("{alvo}::casos")));
    }
    format!(
        "{texto}#[rustfmt::skip]\nfn main() -> std::process::ExitCode {{\n    \
         tutor::conferir_solucoes(&[\n{lista}    ])\n}}\n"
    )
}

/// O `suas_respostas.rs` de um capítulo, que é o que o `cargo test` roda no lugar dos exercícios.
fn suas_respostas(pacote: &str) -> String {
    format!(
        r#"//! Dá um veredito a cada arquivo do leitor. {AVISO}.

fn main() -> std::process::ExitCode {{
    tutor::conferir_capitulo("{pacote}")
}}
"#
    )
}

/// O `src/solucoes/mod.rs` de um capítulo.
fn solucoes_publicas(exercicios: &[Exercicio]) -> String {
    let mut texto = format!(
        "// {AVISO}.\n\n//! As nossas soluções dos desafios. Tente antes de ler!\n//!\n\
         //! | Desafio | Solução |\n//! |---|---|\n"
    );
    let mut modulos = Vec::new();
    for exercicio in exercicios {
        let Some(modulo) = exercicio.etapa.modulo else { continue };
        texto += &format!("//! | {} | [`{modulo}`] |\n", exercicio.numero);
        modulos.push(format!("pub mod {modulo};\n"));
    }
    modulos.sort();
    format!("{texto}\n{}", modulos.concat())
}

/// O manifesto, com os alvos de teste do capítulo e um para cada arquivo do leitor.
fn manifesto(caminho: PathBuf, exercicios: &[Exercicio]) -> Result<(PathBuf, String), String> {
    let atual = ler(&caminho)?;
    let marca = format!("\n# {AVISO}, daqui até o fim.\n");
    let mut texto = format!("{}{marca}", atual.split(&marca).next().unwrap_or_default());
    texto += &alvo_de_teste("solucoes", "solucoes.rs");
    texto += &alvo_de_teste("suas_respostas", "suas_respostas.rs");
    texto += SOBRE_OS_EXERCICIOS;
    for Exercicio { alvo, .. } in exercicios {
        texto += &alvo_de_teste(alvo, &format!("{alvo}/main.rs"));
        texto += "test = false\nbench = true\n";
    }
    Ok((caminho, texto))
}

fn alvo_de_teste(nome: &str, arquivo: &str) -> String {
    format!("\n[[test]]\nname = \"{nome}\"\npath = \"desafios/casos/{arquivo}\"\nharness = false\n")
}

/// A lição, com a tabela dos exercícios em dia.
fn licao(caminho: PathBuf, exercicios: &[Exercicio]) -> Result<(PathBuf, String), String> {
    let atual = ler(&caminho)?;
    let Some((antes, resto)) = atual.split_once(CABECALHO_DA_TABELA) else {
        return Err(format!("{} não tem a tabela dos desafios", caminho.display()));
    };
    let mut linhas = String::new();
    for Exercicio { numero, titulo, etapa, .. } in exercicios {
        if let Some(treina) = etapa.treina {
            linhas += &format!("| {numero} | {titulo} | {treina} |\n");
        }
    }
    let depois: String =
        resto.split_inclusive('\n').skip_while(|linha| linha.starts_with('|')).collect();
    Ok((caminho, format!("{antes}{CABECALHO_DA_TABELA}{linhas}{depois}")))
}
