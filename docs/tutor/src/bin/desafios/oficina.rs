//! A conversa com o cargo: compilar desafios e rodar o que compilou.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, io};

use serde_json::Value;
use tutor::{PEDIDO_DE_CENA, PEDIDO_DE_RELATORIO, Veredito, encurtar};

use crate::catalogo::{Exercicio, raiz};

/// O veredito de um desafio ou, se ele não compila, o que o compilador disse.
pub type Estado = Result<Veredito, String>;

/// Por pacote e alvo: o executável, ou os erros.
struct Compilados {
    alvos: BTreeMap<String, Result<PathBuf, String>>,
    /// Erros de fora dos alvos pedidos: da biblioteca de um capítulo, ou do próprio cargo.
    outros_erros: String,
}

impl Compilados {
    fn executavel(&self, alvo: &str) -> Result<PathBuf, String> {
        self.alvos.get(alvo).cloned().unwrap_or_else(|| Err(self.outros_erros.clone()))
    }
}

/// Com `--keep-going`, um desafio que não compila não impede os outros.
fn compilar(alvos: &[(&str, &str)]) -> io::Result<Compilados> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(raiz()).args(["build", "--keep-going", "--message-format=json"]);
    // Compilar todos pode demorar, e o leitor merece ver o progresso.
    if alvos.len() > 1 {
        cargo.stderr(Stdio::inherit());
    } else {
        cargo.arg("--quiet");
    }
    for (capitulo, alvo) in alvos {
        cargo.args(["-p", capitulo, "--test", alvo]);
    }
    // O que o `cargo run` pôs no ambiente faria o cargo de dentro recompilar dependências.
    for (nome, _) in
        env::vars_os().filter(|(nome, _)| nome.to_string_lossy().starts_with("CARGO_PKG_"))
    {
        cargo.env_remove(nome);
    }
    let saida = cargo.stdin(Stdio::null()).output()?;

    let mut compilados = Compilados { alvos: BTreeMap::new(), outros_erros: String::new() };
    for linha in String::from_utf8_lossy(&saida.stdout).lines() {
        let mensagem: Value = serde_json::from_str(linha).unwrap_or_default();
        let alvo = mensagem["target"]["name"].as_str().unwrap_or_default().to_owned();
        if let Some(executavel) = mensagem["executable"].as_str() {
            compilados.alvos.insert(alvo, Ok(executavel.into()));
        } else if mensagem["message"]["level"] == "error" {
            let erro = encurtar(mensagem["message"]["rendered"].as_str().unwrap_or_default());
            if mensagem["target"]["kind"][0] != "test" {
                compilados.outros_erros += &erro;
            } else if let Err(erros) = compilados.alvos.entry(alvo).or_insert(Err(String::new())) {
                *erros += &erro;
            }
        }
    }
    compilados.outros_erros += &String::from_utf8_lossy(&saida.stderr);
    Ok(compilados)
}

/// O estado de cada exercício, na mesma ordem.
pub fn conferir(exercicios: &[&Exercicio]) -> io::Result<Vec<Estado>> {
    let alvos: Vec<_> =
        exercicios.iter().map(|exercicio| (exercicio.capitulo, exercicio.alvo.as_str())).collect();
    let compilados = compilar(&alvos)?;
    let estado = |exercicio: &&Exercicio| match compilados.executavel(&exercicio.alvo) {
        Ok(executavel) => {
            let saida = Command::new(executavel).env(PEDIDO_DE_RELATORIO, "1").output()?;
            Ok(Ok(Veredito::do_relatorio(&String::from_utf8_lossy(&saida.stdout))))
        }
        Err(erros) => Ok(Err(erros)),
    };
    exercicios.iter().map(estado).collect()
}

/// O comando que abre a cena.
pub fn cena(exercicio: &Exercicio, com_solucao: bool) -> Result<Command, Box<dyn Error>> {
    let alvo = if com_solucao { "solucoes" } else { &exercicio.alvo };
    let executavel = compilar(&[(exercicio.capitulo, alvo)])?.executavel(alvo);
    let mut comando = Command::new(
        executavel
            .map_err(|erros| format!("o desafio {} não compila:\n\n{erros}", exercicio.numero))?,
    );
    comando.env(PEDIDO_DE_CENA, &exercicio.numero);
    Ok(comando)
}
