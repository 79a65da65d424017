//! De um crate a um script só, que leva dentro o módulo WebAssembly e o código da página. Uma página
//! aberta de `file://` não pode buscar arquivos, nem carregar módulos do JavaScript.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use base64::prelude::*;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Map, Value};

use crate::arquivos::Arquivos;
use crate::{Resultado, curso, privacidade};

/// Os arquivos de `pagina/`, na ordem em que um depende do outro.
const PAGINA: &str =
    "elementos modulo tela medidas opcoes avisos botoes menu painel partidas jogo licao inicio";

/// Roda este `cargo build` para o navegador, e devolve o módulo que sai dele.
pub fn compilar(mut cargo: Command) -> Resultado<PathBuf> {
    let mut opcoes = privacidade::trocas_de_caminhos(&curso()?)?;
    // Com isto, o `rand::random` pede o acaso ao crate `navegador`.
    opcoes.push("--cfg=getrandom_backend=\"custom\"".into());
    // Sem o terminal, parte do código fica sem uso. Esses avisos não são culpa do leitor.
    opcoes.push("-Awarnings".into());
    // Esta variável vence todos os outros jeitos de dar opções ao compilador, e aceita espaços.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", opcoes.join("\x1f"));
    cargo.args(["--target", "wasm32-unknown-unknown", "--message-format=json-render-diagnostics"]);

    let saida = cargo.stderr(Stdio::inherit()).output()?;
    let mensagens = serde_json::Deserializer::from_slice(&saida.stdout).into_iter::<Value>();
    let mut ultimo_modulo = None;
    for mensagem in mensagens.flatten() {
        let Some(arquivos) = mensagem["filenames"].as_array() else { continue };
        for arquivo in arquivos.iter().filter_map(Value::as_str) {
            if arquivo.ends_with(".wasm") {
                ultimo_modulo = Some(PathBuf::from(arquivo));
            }
        }
    }
    match ultimo_modulo {
        Some(modulo) if saida.status.success() => Ok(modulo),
        _ => Err("o código não compila para o navegador; a causa está acima".into()),
    }
}

/// Os `mapas` ficam ao alcance de `--mapa`.
pub fn montar(modulo: &Path, mapas: &Arquivos) -> Resultado<String> {
    let modulo = fs::read(modulo)?;
    privacidade::conferir(&Arquivos::from([("o programa compilado".into(), modulo.clone())]))?;

    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&modulo)?;
    let em_base64 = |bytes: &Vec<u8>| Value::from(BASE64_STANDARD.encode(bytes));
    let mapas = Map::from_iter(mapas.iter().map(|(nome, bytes)| (nome.clone(), em_base64(bytes))));

    let mut script = format!("const MODULO = {};\n", em_base64(&gzip.finish()?));
    script += &format!("const MAPAS = {};\n", Value::from(mapas));
    for nome in PAGINA.split(' ') {
        script += &fs::read_to_string(format!("pagina/{nome}.js"))?;
    }
    Ok(script)
}

/// Uma cópia do módulo, encolhida pelo `wasm-opt`, do Binaryen. Sem ele, o próprio módulo.
pub fn otimizar(modulo: &Path) -> PathBuf {
    let menor = modulo.with_extension("menor");
    let mut otimizador = Command::new("wasm-opt");
    // Em ordem de nome, as funções parecidas ficam juntas, e o gzip rende mais.
    otimizador.args(["-O2", "--skip-pass=inlining-optimizing", "--reorder-functions-by-name"]);
    otimizador.arg("--strip-debug").arg(modulo).arg("-o").arg(&menor);
    if otimizador.status().is_ok_and(|fim| fim.success()) {
        return menor;
    }
    eprintln!("aviso: sem um wasm-opt recente, os programas ficam mais pesados");
    modulo.into()
}
