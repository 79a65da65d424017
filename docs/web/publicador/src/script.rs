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
use wasm_bindgen_cli_support::Bindgen;

use crate::arquivos::Arquivos;
use crate::{Resultado, curso, privacidade};

/// Os arquivos de `pagina/`, na ordem em que um depende do outro.
const PAGINA: [&str; 8] =
    ["elementos", "tela", "opcoes", "avisos", "controles", "painel", "partidas", "inicio"];

/// Roda este `cargo build` para o navegador, e devolve o módulo que sai dele.
pub fn compilar(mut cargo: Command) -> Resultado<PathBuf> {
    cargo.args(["--target", "wasm32-unknown-unknown", "--message-format=json-render-diagnostics"]);
    privacidade::esconder_os_caminhos(&mut cargo, &curso()?)?;
    let saida = cargo.stderr(Stdio::inherit()).output()?;
    let mensagens = serde_json::Deserializer::from_slice(&saida.stdout).into_iter::<Value>();
    let arquivos = mensagens.flatten().filter_map(|uma| uma["filenames"].as_array().cloned());
    let caminhos = arquivos.flatten().filter_map(|arquivo| arquivo.as_str().map(PathBuf::from));
    let modulo = caminhos.filter(|um| um.extension().is_some_and(|fim| fim == "wasm")).last();
    let modulo = modulo.filter(|_| saida.status.success());
    Ok(modulo.ok_or("o código não compila para o navegador; a causa está acima")?)
}

/// `acabar` pode ainda mexer no módulo, antes de ele entrar no script. Os `mapas` ficam ao alcance
/// de `--mapa`.
pub fn montar(
    modulo: &Path,
    rascunho: &Path,
    mapas: &Arquivos,
    acabar: Option<fn(&Path)>,
) -> Resultado<String> {
    let mut cola = Bindgen::new();
    cola.input_path(modulo).out_name("web").no_modules(true)?.typescript(true);
    cola.remove_name_section(acabar.is_none()).generate(rascunho)?;
    let modulo = rascunho.join("web_bg.wasm");
    acabar.inspect(|acabar| acabar(&modulo));

    let modulo = fs::read(modulo)?;
    privacidade::conferir(&Arquivos::from([("o programa compilado".into(), modulo.clone())]))?;

    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&modulo)?;
    let em_base64 = |bytes: &Vec<u8>| Value::from(BASE64_STANDARD.encode(bytes));
    let mapas = Map::from_iter(mapas.iter().map(|(nome, bytes)| (nome.clone(), em_base64(bytes))));

    let mut script = fs::read_to_string(rascunho.join("web.js"))?;
    script += &format!("const MODULO = {};\n", em_base64(&gzip.finish()?));
    script += &format!("const MAPAS = {};\n", Value::from(mapas));
    for nome in PAGINA {
        script += &fs::read_to_string(format!("pagina/{nome}.js"))?;
    }
    Ok(script)
}

/// Encolhe o módulo com o `wasm-opt`, do Binaryen. Sem ele, o módulo serve do mesmo jeito.
pub fn otimizar(modulo: &Path) {
    let mut otimizador = Command::new("wasm-opt");
    // Em ordem de nome, as funções parecidas ficam juntas, e o gzip rende mais.
    otimizador.args([
        "-O2",
        "--skip-pass=inlining-optimizing",
        "--reorder-functions-by-name",
        "--strip-debug",
    ]);
    if !otimizador.arg(modulo).arg("-o").arg(modulo).status().is_ok_and(|fim| fim.success()) {
        eprintln!("aviso: sem um wasm-opt recente, os programas ficam mais pesados");
    }
}
