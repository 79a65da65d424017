//! Um caminho deste computador traz o nome do usuário, e por isso não pode ir no que se publica.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Resultado;
use crate::arquivos::Arquivos;

/// O compilador escreve no programa o caminho de cada arquivo em que pode haver um pânico. Estas opções
/// lhe mandam trocar o começo de cada caminho por um nome que não diz nada.
pub fn trocas_de_caminhos(curso: &Path) -> Resultado<Vec<String>> {
    let rust = Command::new("rustc").args(["--print", "sysroot"]).output()?.stdout;
    let rust = PathBuf::from(String::from_utf8(rust)?.trim());
    // Quando duas trocas servem, vale a última.
    let trocas = [
        (env::home_dir(), "~"),
        (env::var_os("CARGO_HOME").map(PathBuf::from), "cargo"),
        (Some(rust), "rust"),
        (Some(curso.into()), "masmorra_ascii"),
    ];
    let mut opcoes = Vec::new();
    for (pasta, apelido) in trocas {
        if let Some(pasta) = pasta {
            opcoes.push(format!("--remap-path-prefix={}={apelido}", pasta.display()));
        }
    }
    Ok(opcoes)
}

/// Recusa os arquivos se algum deles cita a pasta do usuário.
pub fn conferir(arquivos: &Arquivos) -> Resultado {
    match env::home_dir() {
        Some(pasta) if pasta.parent().is_some() => recusar_quem_cita(&pasta, arquivos),
        _ => Ok(()),
    }
}

fn recusar_quem_cita(pasta: &Path, arquivos: &Arquivos) -> Resultado {
    // Um caminho do Windows pode estar escrito com `\`, com `\\` ou com `/`.
    let normalizar = |texto: &str| texto.replace("\\\\", "/").replace('\\', "/").to_lowercase();
    let procurado = normalizar(&pasta.join("").to_string_lossy());
    for (nome, bytes) in arquivos {
        if normalizar(&String::from_utf8_lossy(bytes)).contains(&procurado) {
            return Err(format!(
                "{nome} cita a pasta {}, que tem o seu nome de usuário e só existe neste \
                 computador. Tire esse caminho do código, ou ponha o arquivo no .gitignore",
                pasta.display()
            )
            .into());
        }
    }
    Ok(())
}

#[cfg(test)]
mod testes {
    use super::*;

    #[test]
    fn a_pasta_do_usuario_eh_achada_em_qualquer_grafia() {
        let cita = |texto: &str| {
            let arquivos = Arquivos::from([("main.rs".into(), texto.into())]);
            recusar_quem_cita(Path::new(r"C:\Users\Ana"), &arquivos).is_err()
        };
        assert!(cita(r"C:\Users\Ana\mapa.txt"));
        assert!(cita(r"C:\\Users\\Ana\\mapa.txt"));
        assert!(cita("c:/users/ana/mapa.txt"));
        assert!(!cita(r"C:\Users\Anabela\mapa.txt"));
    }
}
