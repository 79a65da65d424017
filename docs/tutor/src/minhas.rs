//! As construções que o jogo do leitor pode usar, com `use minhas::…`. Só são compiladas as que ele
//! usa, para que um erro numa das outras não o impeça de jogar.

use std::path::{Path, PathBuf};

use crate::catalogo::Exercicio;
use crate::ler;

/// A biblioteca que as entrega ao jogo.
const MINHAS: &str = "docs/do_zero/minhas.rs";

/// Uma delas.
pub struct Construcao {
    /// O nome do módulo, que é também o de uma feature.
    pub nome: String,
    /// O arquivo do leitor, a partir da raiz.
    pub arquivo: PathBuf,
}

impl Construcao {
    /// As que a biblioteca oferece.
    pub fn todas() -> Vec<Self> {
        let minhas = ler(Path::new(MINHAS)).unwrap_or_default();
        let arquivos = minhas.split('"').filter_map(|trecho| trecho.strip_prefix("../../"));
        let construcao = |arquivo: &str| {
            let (_, nome) = arquivo.strip_suffix(".rs")?.split_once("construa_")?;
            Some(Self { nome: nome.into(), arquivo: arquivo.into() })
        };
        arquivos.filter_map(construcao).collect()
    }

    /// Os nomes das que este jogo usa.
    pub fn usadas_por(jogo: &Exercicio) -> Vec<String> {
        let codigo = codigo_de(&jogo.arquivos());
        let nomes = Self::todas().into_iter().map(|uma| uma.nome);
        nomes.filter(|nome| usa(&codigo, nome)).collect()
    }
}

/// O texto dos arquivos de Rust que há na lista, sem os comentários.
pub fn codigo_de(arquivos: &[PathBuf]) -> String {
    let mut codigo = String::new();
    for arquivo in arquivos.iter().filter(|um| um.extension().is_some_and(|tipo| tipo == "rs")) {
        for linha in ler(arquivo).unwrap_or_default().lines() {
            codigo += linha.split("//").next().unwrap_or_default();
            codigo += "\n";
        }
    }
    codigo
}

/// Se alguma frase do código cita `minhas`, e depois o nome. Um `*` e um apelido citam todas.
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
