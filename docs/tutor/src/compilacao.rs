//! A conversa com o cargo e com o rustc.

pub mod conselhos;
pub(crate) mod erro;
mod esperas;
pub mod versao;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;

use self::erro::{ErroDeCompilacao, NaoCompila};
use self::esperas::Esperas;
use crate::curso::exercicio::Exercicio;
use crate::projeto::{encurtar_caminhos, raiz};

/// O cargo que está rodando este programa, pronto para rodar de novo na raiz do projeto.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // O que o `cargo run` pôs no ambiente faria o cargo de dentro recompilar dependências.
    for (nome, _) in env::vars_os() {
        if nome.to_string_lossy().starts_with("CARGO_PKG_") {
            cargo.env_remove(nome);
        }
    }
    cargo.current_dir(raiz());
    cargo
}

/// O que saiu de um `cargo build`.
#[derive(Default)]
pub struct Compilados {
    /// O executável de cada alvo que compilou.
    executaveis: BTreeMap<String, PathBuf>,
    /// Os erros de cada alvo que não compilou.
    erros: BTreeMap<String, Vec<ErroDeCompilacao>>,
    /// Os erros das bibliotecas, que impedem todos os alvos que as usam.
    erros_das_bibliotecas: Vec<ErroDeCompilacao>,
    /// O que deu errado sem ser culpa do código: o ligador, o disco, um arquivo em uso.
    falhas_do_cargo: String,
    /// Os avisos do compilador.
    pub(crate) avisos: String,
    /// Os arquivos de cada biblioteca, onde quer que o cargo os tenha posto.
    bibliotecas: Vec<(String, Vec<PathBuf>)>,
    /// As bibliotecas que um arquivo avulso não pode usar.
    proibidas: Vec<String>,
}

/// Compila estes alvos de teste, dados por pacote e nome. Um alvo que não compila não impede
/// os outros.
pub fn compilar(alvos: &[(&str, &str)]) -> io::Result<Compilados> {
    let mut cargo = cargo();
    cargo.args(["build", "--keep-going"]);
    for (pacote, alvo) in alvos {
        cargo.args(["-p", pacote, "--test", alvo]);
    }
    Compilados::de(cargo)
}

/// Compila o alvo de teste de cada exercício. Sem nenhum exercício, o cargo nem é chamado.
pub fn compilar_exercicios(exercicios: &[&Exercicio]) -> io::Result<Compilados> {
    if exercicios.is_empty() {
        return Ok(Compilados::default());
    }
    let mut alvos = Vec::new();
    for exercicio in exercicios {
        alvos.push((exercicio.capitulo, exercicio.alvo.as_str()));
    }
    compilar(&alvos)
}

impl Compilados {
    /// Roda um `cargo build` e recolhe o resultado. Se há uma espera, diz ao leitor qual é.
    pub fn de(mut cargo: Command) -> io::Result<Self> {
        let (leitura, escrita) = io::pipe()?;
        cargo.args(["--message-format=json", "--color=never"]);
        cargo.stdin(Stdio::null()).stdout(escrita.try_clone()?).stderr(escrita);
        let mut processo = cargo.spawn()?;
        // Enquanto o comando existe, ele mantém o cano aberto, e a leitura nunca chegaria ao fim.
        drop(cargo);

        let mut compilados = Self::default();
        let mut esperas = Esperas::default();
        for linha in BufReader::new(leitura).split(b'\n') {
            let linha = String::from_utf8_lossy(&linha?).into_owned();
            if let Ok(mensagem) = serde_json::from_str(&linha) {
                compilados.anotar(&mensagem);
                continue;
            }
            let era_uma_espera = esperas.explicar(&linha);
            if !era_uma_espera {
                compilados.falhas_do_cargo += &format!("{linha}\n");
            }
        }
        processo.wait()?;
        Ok(compilados)
    }

    /// Guarda o que interessa de uma mensagem em JSON do cargo.
    fn anotar(&mut self, mensagem: &Value) {
        let alvo = mensagem["target"]["name"].as_str().unwrap_or_default().to_owned();
        let tipo = &mensagem["target"]["kind"][0];
        let diagnostico = &mensagem["message"];
        let texto = diagnostico["rendered"].as_str().unwrap_or_default();
        if let Some(executavel) = mensagem["executable"].as_str() {
            self.executaveis.insert(alvo, executavel.into());
        } else if let Some(arquivos) = mensagem["filenames"].as_array()
            && tipo != "custom-build"
        {
            let arquivos = arquivos.iter().filter_map(Value::as_str).map(PathBuf::from);
            self.bibliotecas.push((alvo, arquivos.collect()));
        } else if diagnostico["level"] == "warning" {
            self.avisos += &encurtar_caminhos(texto);
        } else if diagnostico["level"] == "error" {
            match ErroDeCompilacao::ler(diagnostico) {
                None => self.falhas_do_cargo += texto,
                Some(erro) if tipo == "lib" => self.erros_das_bibliotecas.push(erro),
                Some(erro) => self.erros.entry(alvo).or_default().push(erro),
            }
        }
    }

    /// O executável de um alvo ou, se o código dele não compila, o que o compilador disse.
    ///
    /// O `io::Error` quer dizer que o cargo parou por outro motivo, sem culpa do código.
    pub fn resultado(&self, alvo: &str) -> io::Result<Result<PathBuf, NaoCompila>> {
        if let Some(executavel) = self.executaveis.get(alvo) {
            return Ok(Ok(executavel.clone()));
        }
        let erros = self.erros.get(alvo).unwrap_or(&self.erros_das_bibliotecas);
        if erros.is_empty() {
            return Err(io::Error::other(format!(
                "o cargo parou, e o compilador não apontou nenhum erro no código. Se algum programa \
                 do curso está aberto, feche-o e tente de novo. Outras causas estão em \
                 docs/guia/inicio.md, na seção Instalar. O cargo disse:\n\n{}",
                self.falhas_do_cargo
            )));
        }
        Ok(Err(NaoCompila(erros.clone())))
    }

    /// O executável de um alvo, para quem não pode seguir sem ele.
    pub fn executavel(&self, alvo: &str) -> io::Result<PathBuf> {
        self.resultado(alvo)?.map_err(io::Error::other)
    }

    /// Impede que um arquivo compilado por [`rustc`](Self::rustc) use esta biblioteca.
    pub(crate) fn proibir(&mut self, biblioteca: &str) {
        self.proibidas.push(biblioteca.into());
    }

    /// O rustc, pronto para compilar um arquivo avulso que usa as bibliotecas já compiladas. É assim
    /// que se experimenta uma resposta sem mexer no arquivo do leitor.
    pub fn rustc(&self, arquivo: &Path) -> io::Result<Command> {
        let tipos_de_biblioteca = ["rlib", "rmeta", env::consts::DLL_EXTENSION];
        let mut opcoes = BTreeSet::new();
        for (nome, arquivos) in &self.bibliotecas {
            for arquivo in arquivos {
                let pasta = arquivo.parent().unwrap_or(arquivo);
                opcoes.insert(format!("-Ldependency={}\n", pasta.display()));
                let extensao = arquivo.extension().unwrap_or_default();
                let eh_biblioteca = tipos_de_biblioteca.iter().any(|tipo| extensao == *tipo);
                if eh_biblioteca && !self.proibidas.contains(nome) {
                    opcoes.insert(format!("--extern={nome}={}\n", arquivo.display()));
                }
            }
        }
        // As opções vão num arquivo, porque não caberiam na linha de comando do Windows.
        let lista = format!("{}/opcoes.txt", crate::pasta());
        fs::write(&lista, String::from_iter(opcoes))?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", &format!("@{lista}")]).arg(arquivo);
        Ok(rustc)
    }
}

#[cfg(test)]
mod testes {
    use serde_json::json;

    use super::*;

    fn depois_do_erro(texto: &str, trechos: Value) -> io::Result<Result<PathBuf, NaoCompila>> {
        let mut compilados = Compilados::default();
        compilados.anotar(&json!({
            "target": { "name": "desafio", "kind": ["test"] },
            "message": { "level": "error", "message": texto, "rendered": texto, "spans": trechos },
        }));
        compilados.resultado("desafio")
    }

    #[test]
    fn so_um_erro_que_aponta_para_o_codigo_quer_dizer_que_ele_nao_compila() {
        let trecho = json!([{ "is_primary": true, "file_name": "a.rs", "line_start": 7 }]);
        let erros = depois_do_erro("mismatched types", trecho).unwrap().unwrap_err();
        assert_eq!(erros.primeiro().linha, 7);

        let em_uso = "LNK1104: cannot open file 'desafio.exe'";
        let falha = depois_do_erro(em_uso, json!([])).unwrap_err().to_string();
        assert!(falha.contains("feche-o") && falha.contains(em_uso), "{falha}");
    }
}
