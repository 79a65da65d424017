//! Quem pode importar quem. O teste lê os caminhos `crate::…` e `super::…` de cada arquivo.

use std::fs;
use std::path::{Path, PathBuf};

/// As partes de `src/`. Cada uma só importa as que vêm antes dela.
const PARTES: [&str; 15] = [
    "regras::ordem",
    "regras::estado",
    "regras::catalogo",
    "regras::eventos",
    "regras::geracao",
    "regras::percepcao",
    "regras::turno",
    "regras::partida",
    "conteudo",
    "salvamento",
    "robo",
    "telas",
    "programa",
    "receita",
    "cena",
];

/// O único círculo: os efeitos do catálogo recebem a `Rodada`.
const CIRCULO: (&str, &str) = ("regras::catalogo", "regras::turno::Rodada;");

fn arquivos_de(caminho: &Path) -> Vec<PathBuf> {
    if !caminho.is_dir() {
        return vec![caminho.with_extension("rs")];
    }
    let entradas = fs::read_dir(caminho).unwrap();
    entradas.flat_map(|entrada| arquivos_de(&entrada.unwrap().path())).collect()
}

fn pasta_de(parte: &str) -> PathBuf {
    tutor::raiz().join("jogo_final/src").join(parte.replace("::", "/"))
}

/// As linhas do arquivo, sem os comentários e sem os testes que ficam no fim dele.
fn codigo_de(arquivo: &Path) -> Vec<String> {
    let texto = fs::read_to_string(arquivo).unwrap();
    let sem_testes = texto.split("#[cfg(test)]\nmod testes {").next().unwrap();
    let linhas = sem_testes.lines().map(str::trim);
    linhas.filter(|linha| !linha.starts_with("//")).map(String::from).collect()
}

/// Se a `parte` pode citar este caminho, que é o que vem depois de `crate::`.
fn pode_citar(parte: &str, caminho: &str) -> bool {
    let posicao = PARTES.iter().position(|outra| *outra == parte).unwrap();
    let vem_antes =
        PARTES[..=posicao].iter().any(|outra| caminho.starts_with(&format!("{outra}::")));
    // De fora, as regras são vistas como uma coisa só.
    let de_fora = !parte.starts_with("regras::") && caminho.starts_with("regras::");
    vem_antes || de_fora || (parte, caminho) == CIRCULO
}

#[test]
fn cada_parte_so_importa_as_anteriores() {
    for parte in PARTES {
        for arquivo in arquivos_de(&pasta_de(parte)) {
            for linha in codigo_de(&arquivo) {
                for caminho in linha.split("crate::").skip(1) {
                    assert!(pode_citar(parte, caminho), "{}: {linha}", arquivo.display());
                }
            }
        }
    }
}

#[test]
fn o_teste_recusa_o_que_vai_contra_a_ordem() {
    assert!(pode_citar("regras::turno", "regras::estado::Item;"));
    assert!(!pode_citar("regras::estado", "regras::catalogo::Catalogo;"));
    assert!(!pode_citar("regras::catalogo", "regras::turno::{Rodada, Saldo};"));
    assert!(!pode_citar("regras::turno", "regras::Partida;"));
    assert!(!pode_citar("regras::turno", "CATALOGO;"));
}

/// Um `*`, ou um `super` que saísse da pasta, esconderia uma importação do primeiro teste.
#[test]
fn nas_regras_toda_importacao_diz_de_onde_vem() {
    for arquivo in arquivos_de(&pasta_de("regras")) {
        let eh_da_raiz = arquivo.parent() == Some(&pasta_de("regras"));
        let abre_uma_parte = eh_da_raiz || arquivo.ends_with("mod.rs");
        let saida = if abre_uma_parte { "super::" } else { "super::super" };
        for linha in codigo_de(&arquivo) {
            let eh_de_modulo = linha.contains("super::") || linha.contains("crate::");
            let traz_tudo = eh_de_modulo && linha.contains("::*");
            assert!(!traz_tudo && !linha.contains(saida), "{}: {linha}", arquivo.display());
        }
    }
}

#[test]
fn toda_pasta_das_regras_esta_na_lista() {
    for arquivo in arquivos_de(&pasta_de("regras")) {
        let esta_na_lista =
            PARTES.iter().any(|parte| arquivos_de(&pasta_de(parte)).contains(&arquivo));
        assert!(esta_na_lista || arquivo.ends_with("regras/mod.rs"), "{}", arquivo.display());
    }
}

/// Senão, as regras chamariam um método escrito em `conteudo/` sem nunca citar essa pasta.
#[test]
fn o_conteudo_nao_acrescenta_metodos_aos_tipos_das_regras() {
    for arquivo in arquivos_de(&pasta_de("conteudo")) {
        let codigo = codigo_de(&arquivo);
        for linha in &codigo {
            let Some(tipo) = linha.strip_prefix("impl ") else { continue };
            let eh_dele = codigo.iter().any(|outra| outra.ends_with(&format!("struct {tipo}")));
            assert!(eh_dele || tipo.contains(" for "), "{}: {linha}", arquivo.display());
        }
    }
}
