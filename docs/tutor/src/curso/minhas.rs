//! As construções que o jogo do leitor pode usar, com `use minhas::…`. Só são compiladas as que ele
//! usa, para que um erro numa das outras não o impeça de jogar.

use std::path::{Path, PathBuf};

use super::exercicio::Exercicio;
use crate::ler;

/// A biblioteca que entrega as construções ao jogo.
const MINHAS: &str = "docs/do_zero/minhas.rs";

/// Uma construção que o jogo pode usar.
pub struct Construcao {
    /// O nome do módulo, que é também o de uma feature.
    pub nome: String,
    /// O arquivo do leitor, a partir da raiz.
    pub arquivo: PathBuf,
}

impl Construcao {
    /// As construções que a biblioteca oferece. Cada uma aparece lá num `#[path = "../../arquivo"]`.
    pub fn todas() -> Vec<Self> {
        let biblioteca = ler(Path::new(MINHAS)).unwrap_or_default();
        biblioteca.split('"').filter_map(Self::do_caminho).collect()
    }

    fn do_caminho(caminho: &str) -> Option<Self> {
        let arquivo = caminho.strip_prefix("../../")?;
        let (_, nome) = arquivo.strip_suffix(".rs")?.split_once("construa_")?;
        Some(Self { nome: nome.into(), arquivo: arquivo.into() })
    }

    /// Os nomes das construções que este jogo usa.
    pub fn usadas_por(jogo: &Exercicio) -> Vec<String> {
        let codigo = codigo_de(&jogo.arquivos());
        let nomes = Self::todas().into_iter().map(|construcao| construcao.nome);
        nomes.filter(|nome| usa(&codigo, nome)).collect()
    }
}

/// O texto dos arquivos de Rust que há na lista, sem os comentários.
pub fn codigo_de(arquivos: &[PathBuf]) -> String {
    let mut codigo = String::new();
    for arquivo in arquivos {
        if arquivo.extension().unwrap_or_default() != "rs" {
            continue;
        }
        for linha in ler(arquivo).unwrap_or_default().lines() {
            codigo += linha.split("//").next().unwrap_or_default();
            codigo += "\n";
        }
    }
    codigo
}

/// Se o código cita `minhas` e, antes do próximo `;`, o nome. Com `minhas::*` ou com `minhas as`,
/// todas as construções contam como usadas.
fn usa(codigo: &str, nome: &str) -> bool {
    codigo.split("minhas").skip(1).any(|depois| {
        let frase = depois.split(';').next().unwrap_or_default();
        frase.contains(nome) || frase.starts_with("::*") || frase.starts_with(" as ")
    })
}

#[cfg(test)]
mod testes {
    use super::usa;

    #[test]
    fn so_conta_a_construcao_que_vem_de_minhas() {
        assert!(usa("use minhas::salas::gerar_andar;", "salas"));
        assert!(usa("use minhas::{sombras::CampoVisao,\n salas};", "salas"));
        assert!(usa("use minhas::*;", "salas"));
        assert!(!usa("use minhas::sombras::*; use nossas::salas::gerar_andar;", "salas"));
    }
}
