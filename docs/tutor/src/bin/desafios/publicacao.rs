//! `cargo desafios publicar`. O trabalho é do `docs/web/publicador`, que fica fora do workspace para
//! que só o compile quem publica. Antes dessa espera, recusa-se aqui o que não daria uma página.

use std::error::Error;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use cap12_mapa::cli::{self, Saida};
use tutor::compilacao::cargo;
use tutor::curso::exercicio::Exercicio;
use tutor::curso::minhas::codigo_de;
use tutor::{arquivos_em, escrever, raiz, rodar_neste_terminal};

use crate::dependencias::dependencias_de;
use crate::novo_jogo;

const ALVO: &str = "wasm32-unknown-unknown";
const LICAO: &str = "docs/guia/pagina.md";
/// Fica ao lado do `main.rs` de um jogo que salva na página.
pub const CHAVE: &str = "chave_da_pagina.txt";

/// O que funciona no terminal e não na página, e o que acontece lá.
const SO_NO_TERMINAL: [(&[&str], &str); 3] = [
    (&["fs::", "File::"], "não há arquivos, e ler ou gravar um dá erro"),
    (&["::now()", ".elapsed()"], "não há relógio, e consultá-lo dá um pânico"),
    (&["thread::sleep", "thread::spawn"], "não há threads, e usá-las dá um pânico"),
];

/// Publica o jogo que o leitor escreve dentro do curso.
pub fn publicar_o_do_curso(jogo: &Exercicio) -> Saida {
    novo_jogo::exigir_comecado(jogo)?;
    let src = raiz().join(jogo.lugar());
    preparar(&src)?;
    let crate_sem_o_src = PathBuf::from(tutor::pasta());
    novo_jogo::criar_sem_o_src(jogo, &crate_sem_o_src)?;
    chamar_o_publicador(&[&crate_sem_o_src, &src])
}

pub fn publicar(pasta: &Path) -> Saida {
    let pasta = path::absolute(pasta)?;
    if !pasta.join("Cargo.toml").is_file() || !pasta.join("src/main.rs").is_file() {
        let pasta = pasta.display();
        return Err(format!("em {pasta} falta o Cargo.toml ou o src/main.rs de um jogo").into());
    }
    conferir_as_dependencias(&pasta)?;
    preparar(&pasta.join("src"))?;
    chamar_o_publicador(&[&pasta])
}

/// Recusa o código que não daria uma página, avisa do que não funciona lá e, se o jogo salva, cria a chave.
fn preparar(src: &Path) -> Result<(), Box<dyn Error>> {
    let arquivos = arquivos_em(src);
    let codigo = codigo_de(&arquivos);
    conferir_o_codigo(&codigo)?;
    exigir_o_rust_do_navegador()?;
    for arquivo in arquivos {
        let nome = arquivo.strip_prefix(src)?.display().to_string();
        for aviso in avisos_sobre(&nome, &codigo_de(&[arquivo])) {
            cli::avisar(aviso);
        }
    }
    let chave = src.join(CHAVE);
    if codigo.contains("texto_da_partida") && !chave.exists() {
        let explicacao = "Com este nome, a página do seu jogo guarda as partidas no navegador.\n\
                          Se ele mudar, as partidas dos seus amigos ficam para trás.";
        escrever(&chave, format!("{explicacao}\n\n{}\n", novo_jogo::nome_unico("do zero")))?;
        cli::avisar(format!("Criei {CHAVE}, ao lado do main.rs. Guarde-o junto com o seu código."));
    }
    Ok(())
}

fn conferir_o_codigo(codigo: &str) -> Result<(), String> {
    if !["pagina::", "cli::", "Receita"].iter().any(|sinal| codigo.contains(sinal)) {
        return Err(format!("o seu jogo ainda não tem uma página. Ela é o passo 14, em {LICAO}"));
    }
    if codigo.contains("crossterm") && !codigo.contains("wasm") {
        return Err(format!(
            "o crossterm não existe no navegador. O código que o usa precisa de \
             #[cfg(not(target_family = \"wasm\"))]; veja {LICAO}"
        ));
    }
    Ok(())
}

/// Só o leitor sabe se estas linhas chegam a rodar na página. A que lê o `--mapa`, por exemplo, não.
fn avisos_sobre(arquivo: &str, codigo: &str) -> Vec<String> {
    let mut avisos = Vec::new();
    for (sinais, efeito) in SO_NO_TERMINAL {
        let usa = |linha: &str| sinais.iter().any(|sinal| linha.contains(sinal));
        if let Some(indice) = codigo.lines().position(usa) {
            avisos.push(format!(
                "Nota: na página {efeito}. Se {arquivo}:{} só roda no terminal, tudo bem.",
                indice + 1
            ));
        }
    }
    avisos
}

/// O jogo só pode depender, neste computador, deste curso e do que está dentro da pasta dele.
fn conferir_as_dependencias(pasta: &Path) -> Result<(), Box<dyn Error>> {
    let dependencias = dependencias_de(&pasta.join("Cargo.toml"))?;
    let do_jogo = pasta.canonicalize()?;
    let do_curso = raiz().canonicalize()?;
    for dependencia in dependencias {
        let Some(caminho) = dependencia["path"].as_str() else { continue };
        let nome = dependencia["name"].as_str().unwrap_or_default();
        let real = Path::new(caminho).canonicalize().unwrap_or_default();
        let eh_nossa = nome == "nossas" || do_curso.join(nome).join("Cargo.toml").is_file();
        if eh_nossa && !real.starts_with(&do_curso) {
            let curso = raiz().display();
            return Err(format!(
                "o seu jogo usa outra cópia do curso, em {caminho}; no Cargo.toml dele, aponte os \
                 caminhos para {curso}"
            )
            .into());
        }
        if !eh_nossa && !real.starts_with(&do_jogo) {
            return Err(format!(
                "a dependência {nome} fica fora da pasta do jogo, e os seus amigos não a teriam; \
                 traga-a para dentro, com um caminho relativo"
            )
            .into());
        }
    }
    Ok(())
}

fn exigir_o_rust_do_navegador() -> Result<(), Box<dyn Error>> {
    let mut rustc = Command::new("rustc");
    let biblioteca = rustc.args(["--print", "target-libdir", "--target", ALVO]).output()?.stdout;
    if !Path::new(String::from_utf8_lossy(&biblioteca).trim()).is_dir() {
        let comando = format!("rustup target add {ALVO}");
        return Err(
            format!("falta a parte do Rust que compila para o navegador; rode: {comando}").into()
        );
    }
    Ok(())
}

fn chamar_o_publicador(pastas: &[&Path]) -> Saida {
    cli::avisar("Publicando. Na primeira vez, isto leva cerca de um minuto.");
    let mut publicador = cargo();
    publicador.current_dir(raiz().join("docs/web"));
    publicador.args(["run", "--quiet", "--locked", "-p", "publicador", "--", "jogo"]);
    Ok(rodar_neste_terminal(publicador.args(pastas))?)
}

#[cfg(test)]
mod testes {
    use super::*;

    #[test]
    fn um_jogo_sem_pagina_ou_com_o_crossterm_solto_eh_recusado() {
        assert!(conferir_o_codigo("fn main() {}").unwrap_err().contains("passo 14"));
        let com_terminal = "use crossterm::event; fn main() { pagina::abrir() }";
        assert!(conferir_o_codigo(com_terminal).unwrap_err().contains("target_family"));
        assert_eq!(conferir_o_codigo("fn main() { cli::executar(Passeio::new) }"), Ok(()));
    }

    #[test]
    fn o_que_nao_existe_na_pagina_ganha_um_aviso_com_a_linha() {
        let avisos = avisos_sobre("jogo.rs", "\nlet agora = Instant::now();\nfs::write(a, b);");
        assert!(avisos[0].contains("jogo.rs:3") && avisos[0].contains("arquivos"), "{avisos:?}");
        assert!(avisos[1].contains("jogo.rs:2") && avisos[1].contains("relógio"), "{avisos:?}");
    }

    #[test]
    fn uma_dependencia_de_fora_da_pasta_eh_recusada() {
        let pasta = Path::new(&tutor::pasta()).join("jogo");
        novo_jogo::criar(&pasta, novo_jogo::Modelo::Despensa).unwrap();
        assert!(conferir_as_dependencias(&pasta).is_ok());
        let manifesto = tutor::ler(&pasta.join("Cargo.toml")).unwrap();
        let de_fora = "[dependencies]\ntutor = { path = \"CURSO/docs/tutor\" }";
        let de_fora = de_fora.replace("CURSO", &raiz().to_string_lossy().replace('\\', "/"));
        escrever(&pasta.join("Cargo.toml"), manifesto.replace("[dependencies]", &de_fora)).unwrap();
        let recusa = conferir_as_dependencias(&pasta).unwrap_err().to_string();
        assert!(recusa.contains("tutor fica fora"), "{recusa}");
    }
}
