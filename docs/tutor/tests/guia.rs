//! O guia, conferido contra o código. As telas são conferidas pelos testes de cada programa.

use std::collections::BTreeSet;

use tutor::curso::CURSO;
use tutor::guia::{conferir_copias, conferir_trechos, entre_crases, ler, paginas, roteiro};
use tutor::raiz;

const COM_ROTEIRO: [&str; 4] =
    ["cap19_campo_visao", "cap34_strategy_command", "cap36_maquina_estados", "tilemaps_camera"];

#[test]
fn os_trechos_do_guia_sao_os_do_codigo() {
    assert!(conferir_trechos() > 0);
    assert_eq!(conferir_copias(), COM_ROTEIRO.len());
}

/// Os comandos e os snapshots de um roteiro são conferidos nos testes do programa dele.
#[test]
fn os_roteiros_so_citam_arquivos_e_itens_que_existem() {
    for pacote in COM_ROTEIRO {
        for parada in roteiro(pacote) {
            assert!(!parada.nomes.is_empty(), "{pacote}: {} não leva a nada", parada.titulo);
            let mut fonte = String::new();
            for nome in parada.nomes {
                if nome.ends_with(".rs") {
                    fonte = ler(&raiz().join(pacote).join("src").join(nome));
                } else {
                    assert!(define(&fonte, &nome), "{pacote}: {} cita {nome}", parada.titulo);
                }
            }
        }
    }
}

fn define(fonte: &str, item: &str) -> bool {
    let palavras: Vec<&str> =
        fonte.split(|letra: char| !letra.is_alphanumeric() && letra != '_').collect();
    ["fn", "struct", "enum", "trait"]
        .iter()
        .any(|&tipo| palavras.windows(2).any(|par| par == [tipo, item]))
}

/// Só um bloco `rust` é comparado com código que compila, e só ele ganha cores.
#[test]
fn nenhum_bloco_de_texto_esconde_rust() {
    let comecos = ["fn ", "pub ", "let ", "use ", "impl ", "struct ", "enum ", "trait ", "#["];
    for pagina in paginas() {
        let texto = ler(&pagina);
        for bloco in texto.split("```").skip(1).step_by(2) {
            let (linguagem, corpo) = bloco.split_once('\n').unwrap_or_default();
            if linguagem != "text" && !linguagem.is_empty() {
                continue;
            }
            for linha in corpo.lines().map(str::trim) {
                let eh_rust = comecos.iter().any(|comeco| linha.starts_with(comeco));
                assert!(!eh_rust && !linha.ends_with(");"), "{}: {linha}", pagina.display());
            }
        }
    }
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
    for caminho in entre_crases(&pagina).iter().filter(|trecho| trecho.ends_with(".rs")) {
        assert!(raiz().join(caminho).exists(), "{caminho}");
    }

    let tarefas = pagina.lines().filter(|linha| linha.starts_with("- **Faça**"));
    let citados: BTreeSet<String> = tarefas.flat_map(entre_crases).collect();
    // Os tilemaps não vêm do livro.
    let do_livro = CURSO.iter().filter(|(capitulo, _)| *capitulo != "tilemaps_camera");
    let existentes = do_livro.flat_map(|(_, etapas)| *etapas).map(|etapa| etapa.numero.to_owned());
    assert_eq!(citados, existentes.collect());
}
