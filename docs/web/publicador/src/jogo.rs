//! Publica o jogo de um leitor. Nenhum arquivo dele muda: tudo se faz em cópias.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::arquivos::{Arquivos, Fonte, espelhar, zipar};
use crate::manifesto::Manifesto;
use crate::{Resultado, cargo, curso, privacidade, script};

/// Vai no fim da cópia do `main.rs`, para que as linhas dele não mudem de número.
const ENTRADA: &str = "
#[navegador::wasm_bindgen::prelude::wasm_bindgen(start, wasm_bindgen = navegador::wasm_bindgen)]
fn iniciar_no_navegador() {
    navegador::iniciar_o_jogo(main);
}
";

pub fn publicar(pasta: &Path) -> Resultado {
    let curso = curso()?;
    let manifesto = Manifesto::do_jogo(pasta, &curso)?;
    let Fonte { arquivos: codigo, de_fora } = Fonte::ler(pasta)?;
    println!("Entram: {}", listar(codigo.keys()));
    println!("Ficam de fora: {}", listar(&de_fora));
    let mut fonte = codigo.clone();
    fonte.extend(manifesto.clone().com_o_motor_junto(&curso)?);
    privacidade::conferir(&fonte)?;

    let [titulo, lema] = capa(pasta)?;
    let script = compilar(pasta, codigo, manifesto.para_o_navegador(&curso))?;
    let web = Arquivos::from([("index.html".into(), pagina(&titulo, &lema, &script)?.into())]);

    let destino = pasta.join("publicado");
    fs::create_dir_all(destino.join("web"))?;
    fs::write(destino.join("web/index.html"), &web["index.html"])?;
    zipar(&web, &destino.join("web.zip"))?;
    zipar(&fonte, &destino.join("fonte.zip"))?;
    println!(
        "Pronto. Em {}:\n  \
         web/index.html   o jogo: abra-o no navegador, ou mande-o a alguém\n  \
         web.zip          o mesmo, para enviar a um site como o itch.io\n  \
         fonte.zip        o código: quem o descompacta joga com cargo run",
        destino.display()
    );
    Ok(())
}

fn listar<'a>(nomes: impl IntoIterator<Item = &'a String>) -> String {
    let nomes = Vec::from_iter(nomes.into_iter().map(|nome| nome.replace(char::is_control, "?")));
    if nomes.is_empty() { "nada".into() } else { nomes.join(", ") }
}

/// O título e o lema. Só o próprio jogo os sabe, e rodá-lo também confere a receita.
fn capa(pasta: &Path) -> Resultado<[String; 2]> {
    let mut jogo = cargo(pasta);
    // Num `CARGO_TARGET_DIR` comum, dois jogos com o mesmo nome se confundiriam.
    jogo.args(["run", "--quiet", "--target-dir", "target", "--", "capa"]);
    jogo.stdin(Stdio::null()).stderr(Stdio::inherit());
    let saida = jogo.output()?.stdout;
    let ultima_linha = saida.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    Ok(serde_json::from_slice(ultima_linha).map_err(|_| {
        "o jogo não abriu; ele tem de rodar com cargo run, e o main tem de acabar em receita.executar()"
    })?)
}

fn compilar(pasta: &Path, mut codigo: Arquivos, manifesto: String) -> Resultado<String> {
    codigo.insert("Cargo.toml".into(), manifesto.into());
    codigo.get_mut("src/main.rs").ok_or("falta o src/main.rs do jogo")?.extend(ENTRADA.bytes());
    let oficina = pasta.join("target/navegador");
    espelhar(&codigo, &oficina.join("jogo"))?;

    let mut cargo = cargo(&oficina.join("jogo"));
    cargo.args(["build", "--quiet", "--release", "--example", "web", "--target-dir", "../alvo"]);
    script::montar(&script::compilar(cargo)?, &oficina.join("cola"), &Arquivos::new(), None)
}

fn pagina(titulo: &str, lema: &str, script: &str) -> Resultado<String> {
    let como_texto = |texto: &str| -> String {
        let letra = |letra: char| match letra {
            '<' | '>' | '&' | '"' | '{' | '*' => format!("&#{};", u32::from(letra)),
            _ => letra.into(),
        };
        texto.chars().map(letra).collect()
    };
    Ok(fs::read_to_string("publicador/pagina.html")?
        .replace("{titulo}", &como_texto(titulo))
        .replace("{lema}", &como_texto(lema))
        .replace("/* estilo */", &fs::read_to_string("pagina/estilo.css")?)
        .replace("/* script */", script))
}
