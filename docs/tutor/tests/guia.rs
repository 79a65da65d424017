//! O guia, conferido contra o código. As telas são conferidas pelos testes de cada programa.

use std::collections::BTreeSet;

use tutor::curso::CURSO;
use tutor::guia::{conferir_trechos, ler, paginas};
use tutor::raiz;

#[test]
fn os_trechos_do_guia_sao_os_do_codigo() {
    assert!(conferir_trechos() > 0);
}

#[test]
fn todo_link_relativo_leva_a_algum_lugar() {
    for pagina in paginas() {
        for destino in links_relativos(&ler(&pagina)) {
            let (arquivo, ancora) = destino.split_once('#').unwrap_or((&destino, ""));
            let alvo =
                if arquivo.is_empty() { pagina.clone() } else { pagina.with_file_name(arquivo) };
            assert!(alvo.exists(), "{}: {destino}", pagina.display());
            if !ancora.is_empty() {
                let ancoras = ancoras(&ler(&alvo));
                assert!(ancoras.contains(&ancora.to_owned()), "{}: {destino}", pagina.display());
            }
        }
    }
}

/// O destino de cada `[texto](destino)` que está fora dos blocos de código e não leva a outro site.
fn links_relativos(texto: &str) -> Vec<String> {
    let prosa: String = texto.split("```").step_by(2).collect();
    let mut destinos = Vec::new();
    for resto in prosa.split("](").skip(1) {
        let destino = resto.split(')').next().unwrap_or_default();
        if !destino.contains("://") {
            destinos.push(destino.to_owned());
        }
    }
    destinos
}

/// O nome pelo qual um link chega a cada título da página.
fn ancoras(texto: &str) -> Vec<String> {
    let mut ancoras = Vec::new();
    for linha in texto.lines().filter(|linha| linha.starts_with('#')) {
        let titulo = linha.trim_start_matches(['#', ' ']);
        let mut ancora = titulo.to_lowercase().replace(' ', "-");
        ancora.retain(|letra| letra.is_alphanumeric() || letra == '-' || letra == '_');
        ancoras.push(ancora);
    }
    ancoras
}

#[test]
fn toda_pagina_esta_no_sumario() {
    let pasta = raiz().join("docs/guia");
    let sumario = ler(&pasta.join("SUMMARY.md"));
    for pagina in paginas() {
        if pagina.starts_with(&pasta) && !pagina.ends_with("SUMMARY.md") {
            let link = format!("({})", pagina.file_name().unwrap().display());
            assert!(sumario.contains(&link), "{}", pagina.display());
        }
    }
}

/// Os comandos dessa página são rodados por `conferir_telas`, nos testes de cada programa.
#[test]
fn a_pagina_do_livro_cita_todo_capitulo_todo_desafio_e_so_arquivos_que_existem() {
    let pagina = ler(&raiz().join("docs/guia/livro.md"));
    for capitulo in 12..=37 {
        assert!(pagina.contains(&format!("\n## {capitulo}. ")), "falta o capítulo {capitulo}");
    }
    let no_codigo = |texto: &str| -> Vec<String> {
        texto.split('`').skip(1).step_by(2).map(String::from).collect()
    };
    for caminho in no_codigo(&pagina).iter().filter(|trecho| trecho.ends_with(".rs")) {
        assert!(raiz().join(caminho).exists(), "{caminho}");
    }

    let tarefas = pagina.lines().filter(|linha| linha.starts_with("- **Faça**"));
    let citados: BTreeSet<String> = tarefas.flat_map(no_codigo).collect();
    // Os tilemaps não vêm do livro.
    let do_livro = CURSO.iter().filter(|(capitulo, _)| *capitulo != "tilemaps_camera");
    let existentes = do_livro.flat_map(|(_, etapas)| *etapas).map(|etapa| etapa.numero.to_owned());
    assert_eq!(citados, existentes.collect());
}
