//! `publicador site` monta os programas e o zip do curso; `publicador jogo PASTA` publica um jogo.
//!
//! Roda em `docs/web`. Os dois passam pelo mesmo [`script`], e só diferem no módulo que compilam.

mod arquivos;
mod jogo;
mod manifesto;
mod pagina;
mod privacidade;
mod script;

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use arquivos::Fonte;
use pagina::Pagina;

type Resultado<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let argumentos: Vec<OsString> = env::args_os().skip(1).collect();
    let resultado = match argumentos.as_slice() {
        [comando] if comando == "site" => site(),
        [comando, pasta] if comando == "jogo" => jogo::publicar(Path::new(pasta)),
        [comando, crate_sem_o_src, src] if comando == "jogo" => {
            jogo::publicar_o_do_curso(Path::new(crate_sem_o_src), Path::new(src))
        }
        _ => Err("uso: publicador site, ou publicador jogo PASTA [SRC]".into()),
    };
    if let Err(erro) = resultado {
        eprintln!("erro: {erro}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// O cargo, nesta pasta.
fn cargo(pasta: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(pasta);
    cargo
}

/// A pasta do curso.
fn curso() -> Resultado<std::path::PathBuf> {
    let web = env::current_dir()?;
    Ok(web.ancestors().nth(2).ok_or("rode o publicador em docs/web")?.into())
}

fn site() -> Resultado {
    let curso = curso()?;
    let destino = Path::new("../site");
    let mut cargo = cargo(Path::new("."));
    cargo.args(["build", "--locked", "--release", "-p", "web", "--target-dir", "target/wasm"]);
    let modulo = script::otimizar(&script::compilar(cargo)?);

    let mapas = Fonte::ler(&curso.join("docs/guia/mapas"))?.em("docs/guia/mapas");
    fs::write(destino.join("programas.js"), script::montar(&modulo, &mapas)?)?;
    let script = r#"<script src="programas.js"></script>"#;
    let jogar = Pagina { titulo: "Masmorra ASCII", chave: "", guia: "index.html", script };
    fs::write(destino.join("jogar.html"), jogar.em_html()?)?;

    let fonte = Fonte::ler(&curso)?.em("masmorra_ascii");
    privacidade::conferir(&fonte)?;
    arquivos::zipar(&fonte, &destino.join("curso.zip"))
}
