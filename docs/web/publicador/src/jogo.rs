//! Publica o jogo de um leitor. Nenhum arquivo dele muda: tudo se faz em cópias.

use std::fs;
use std::path::Path;

use crate::arquivos::{Arquivos, Fonte, espelhar, zipar};
use crate::manifesto::Manifesto;
use crate::pagina::Pagina;
use crate::{Resultado, cargo, curso, privacidade, script};

/// Vai no fim da cópia do `main.rs`, para que as linhas dele não mudem de número.
const ENTRADA: &str = "
#[macro_use(println, eprintln)]
extern crate navegador;
navegador::abrir_com!(main);
";
/// O tutor cria este arquivo ao lado do `main.rs` de um jogo que salva na página.
const CHAVE: &str = "src/chave_da_pagina.txt";

/// Publica o crate que está na pasta.
pub fn publicar(pasta: &Path) -> Resultado {
    let titulo = pasta.file_name().unwrap_or_default().to_string_lossy();
    montar(ler_e_contar(pasta)?.arquivos, &titulo, &pasta.join("publicado"))
}

/// Publica o jogo que mora dentro do curso. O `src/` dele fica longe do resto do crate.
pub fn publicar_o_do_curso(crate_sem_o_src: &Path, src: &Path) -> Resultado {
    let mut codigo = Fonte::ler(crate_sem_o_src)?.arquivos;
    codigo.extend(ler_e_contar(src)?.em("src"));
    montar(codigo, "Um roguelike", &curso()?.join("publicado"))
}

fn ler_e_contar(pasta: &Path) -> Resultado<Fonte> {
    let fonte = Fonte::ler(pasta)?;
    println!("Entram: {}", listar(fonte.arquivos.keys()));
    println!("Ficam de fora: {}", listar(&fonte.de_fora));
    Ok(fonte)
}

fn listar<'a>(nomes: impl IntoIterator<Item = &'a String>) -> String {
    let nomes = Vec::from_iter(nomes.into_iter().map(|nome| nome.replace(char::is_control, "?")));
    if nomes.is_empty() { "nada".into() } else { nomes.join(", ") }
}

fn montar(codigo: Arquivos, titulo: &str, destino: &Path) -> Resultado {
    let curso = curso()?;
    let manifesto = Manifesto::de(codigo.get("Cargo.toml").ok_or("falta o Cargo.toml do jogo")?)?;
    let mut fonte = codigo.clone();
    fonte.extend(manifesto.clone().com_o_motor_junto(&curso)?);
    privacidade::conferir(&fonte)?;

    let texto_da_chave = String::from_utf8_lossy(codigo.get(CHAVE).map_or(&[], Vec::as_slice));
    let chave = texto_da_chave.lines().find(|linha| linha.starts_with("jogo_")).unwrap_or_default();
    let script = compilar(codigo.clone(), manifesto.para_o_navegador(&curso))?;
    let script = format!("<script>\n{script}</script>");
    let pagina = Pagina { titulo, chave: chave.trim(), guia: "", script: &script }.em_html()?;

    fs::create_dir_all(destino.join("web"))?;
    fs::write(destino.join("web/index.html"), &pagina)?;
    zipar(&Arquivos::from([("index.html".into(), pagina.into())]), &destino.join("web.zip"))?;
    zipar(&fonte, &destino.join("fonte.zip"))?;
    println!(
        "Pronto. Em {}:\n  \
         web/index.html   o jogo: abra-o no navegador, ou ponha-o num site\n  \
         web.zip          o mesmo, para enviar a um site como o itch.io\n  \
         fonte.zip        o código: quem o descompacta joga com cargo run",
        destino.display()
    );
    Ok(())
}

/// Todos os jogos são compilados no mesmo lugar, para compilar as bibliotecas uma vez só.
fn compilar(mut codigo: Arquivos, manifesto: String) -> Resultado<String> {
    codigo.insert("Cargo.toml".into(), manifesto.into());
    let principal = codigo.get_mut("src/main.rs").ok_or("falta o src/main.rs do jogo")?;
    principal.extend(ENTRADA.bytes());
    let copia = curso()?.join("target/navegador/jogo");
    espelhar(&codigo, &copia)?;

    let mut cargo = cargo(&copia);
    cargo.args(["build", "--quiet", "--release", "--example", "web", "--target-dir", "../alvo"]);
    script::montar(&script::compilar(cargo)?, &Arquivos::new())
}
