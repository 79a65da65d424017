//! As dependências de um pacote. Quem lê o `Cargo.toml` é o próprio cargo, que as entrega em JSON.

use std::error::Error;
use std::path::Path;

use serde_json::Value;
use tutor::compilacao::cargo;
use tutor::raiz;

/// As dependências do pacote que tem este manifesto. Nada é compilado.
pub fn dependencias_de(manifesto: &Path) -> Result<Vec<Value>, Box<dyn Error>> {
    let mut cargo = cargo();
    cargo.args(["metadata", "--no-deps", "--format-version=1", "--manifest-path"]).arg(manifesto);
    let saida = cargo.output()?;
    let Ok(metadados) = serde_json::from_slice::<Value>(&saida.stdout) else {
        return Err(String::from_utf8_lossy(&saida.stderr).into());
    };
    // O cargo descreve todos os pacotes do workspace.
    let procurado = raiz().join(manifesto).canonicalize()?;
    for pacote in lista(&metadados["packages"]) {
        let caminho = Path::new(pacote["manifest_path"].as_str().unwrap_or_default());
        if caminho.canonicalize().is_ok_and(|caminho| caminho == procurado) {
            return Ok(lista(&pacote["dependencies"]));
        }
    }
    Err("o Cargo.toml não descreve um pacote".into())
}

fn lista(valor: &Value) -> Vec<Value> {
    valor.as_array().cloned().unwrap_or_default()
}

/// As linhas de `[dependencies]` do jogo do zero, inclusive as que o leitor acrescentou, escritas de
/// um jeito que vale fora do workspace.
pub fn dependencias_do_programa() -> Result<String, Box<dyn Error>> {
    let mut linhas = String::new();
    for dependencia in dependencias_de(Path::new("docs/do_zero/Cargo.toml"))? {
        let origem = match dependencia.get("path") {
            Some(pasta) => format!("path = {pasta}"),
            None => format!("version = {}", dependencia["req"]),
        };
        let nome = dependencia["name"].as_str().unwrap_or_default();
        let padrao = &dependencia["uses_default_features"];
        let features = &dependencia["features"];
        linhas += &format!(
            "{nome} = {{ {origem}, default-features = {padrao}, features = {features} }}\n"
        );
    }
    Ok(linhas)
}
