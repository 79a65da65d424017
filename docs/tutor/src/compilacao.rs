//! A conversa com o cargo e com o rustc.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use serde_json::Value;

use crate::guia::raiz;
use crate::panico::encurtar;

/// O cargo que está rodando este programa, pronto para rodar de novo na raiz do projeto.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // O que o `cargo run` pôs no ambiente faria o cargo de dentro recompilar dependências.
    for (nome, _) in
        env::vars_os().filter(|(nome, _)| nome.to_string_lossy().starts_with("CARGO_PKG_"))
    {
        cargo.env_remove(nome);
    }
    cargo.current_dir(raiz());
    cargo
}

/// O que saiu de um `cargo build`.
#[derive(Default)]
pub struct Compilados {
    /// Para cada alvo de teste: o executável, ou os erros.
    alvos: BTreeMap<String, Result<PathBuf, String>>,
    /// Erros de fora dos alvos pedidos: da biblioteca de um capítulo, ou do próprio cargo.
    outros_erros: String,
    /// O arquivo `.rlib` de cada biblioteca.
    bibliotecas: BTreeMap<String, PathBuf>,
}

/// Compila estes alvos de teste, dados por pacote e nome. Um que não compila não impede os outros.
pub fn compilar(alvos: &[(&str, &str)]) -> io::Result<Compilados> {
    let mut cargo = cargo();
    cargo.args(["build", "--keep-going"]);
    // Compilar vários pode demorar, e o leitor merece ver o progresso.
    if alvos.len() > 1 {
        cargo.stderr(Stdio::inherit());
    } else {
        cargo.arg("--quiet");
    }
    for (pacote, alvo) in alvos {
        cargo.args(["-p", pacote, "--test", alvo]);
    }
    Compilados::de(cargo)
}

impl Compilados {
    /// Roda um `cargo build` e recolhe o resultado.
    pub fn de(mut cargo: Command) -> io::Result<Self> {
        let saida = cargo.arg("--message-format=json").stdin(Stdio::null()).output()?;
        let mut compilados = Self::default();
        for linha in String::from_utf8_lossy(&saida.stdout).lines() {
            compilados.anotar(&serde_json::from_str(linha).unwrap_or_default());
        }
        compilados.outros_erros += &String::from_utf8_lossy(&saida.stderr);
        Ok(compilados)
    }

    fn anotar(&mut self, mensagem: &Value) {
        let alvo = mensagem["target"]["name"].as_str().unwrap_or_default().to_owned();
        let arquivo = mensagem["filenames"][0].as_str().unwrap_or_default();
        if let Some(executavel) = mensagem["executable"].as_str() {
            self.alvos.insert(alvo, Ok(executavel.into()));
        } else if arquivo.ends_with(".rlib") {
            self.bibliotecas.insert(alvo, arquivo.into());
        } else if mensagem["message"]["level"] == "error" {
            let erro = encurtar(mensagem["message"]["rendered"].as_str().unwrap_or_default());
            if mensagem["target"]["kind"][0] != "test" {
                self.outros_erros += &erro;
            } else if let Err(erros) = self.alvos.entry(alvo).or_insert(Err(String::new())) {
                *erros += &erro;
            }
        }
    }

    /// O executável de um alvo ou, se ele não compila, o que o compilador disse.
    pub fn executavel(&self, alvo: &str) -> Result<PathBuf, String> {
        self.alvos.get(alvo).cloned().unwrap_or_else(|| Err(self.outros_erros.clone()))
    }

    /// O rustc, pronto para compilar um arquivo avulso que usa as bibliotecas já compiladas. É assim
    /// que se experimenta uma resposta sem mexer no arquivo do leitor.
    pub fn rustc(&self, arquivo: &Path) -> Command {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--cap-lints=allow"]).arg(arquivo);
        for (nome, biblioteca) in &self.bibliotecas {
            rustc.arg(format!("--extern={nome}={}", biblioteca.display()));
        }
        if let Some(pasta) = self.bibliotecas.get("serde").and_then(|rlib| rlib.parent()) {
            rustc.arg(format!("-Ldependency={}", pasta.display()));
        }
        rustc
    }
}
