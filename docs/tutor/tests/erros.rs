//! A página de erros do compilador e os conselhos do tutor, conferidos contra o compilador.

use std::path::Path;

use tutor::compilacao::{Compilados, compilar};
use tutor::conselhos::{CONSELHOS, conselho_para};
use tutor::guia::ler;
use tutor::{ErroDeCompilacao, raiz};

fn primeiro_erro(
    compilados: &Compilados,
    arquivo: &Path,
    opcoes: &[&str],
) -> Option<ErroDeCompilacao> {
    let mut rustc = compilados.rustc(arquivo).unwrap();
    rustc.args(["--crate-type=lib", "--emit=metadata", "--error-format=json"]);
    let saida = rustc.args(["--out-dir", &tutor::pasta()]).args(opcoes).output().unwrap();
    let diagnosticos = serde_json::Deserializer::from_slice(&saida.stderr).into_iter();
    let erro = diagnosticos.flatten().find(|um: &serde_json::Value| um["level"] == "error")?;
    Some(ErroDeCompilacao::ler(&erro).unwrap_or_else(|| panic!("{erro}")))
}

#[test]
fn cada_trecho_errado_da_o_erro_que_o_guia_mostra_e_o_conselho_leva_a_secao_dele() {
    let arquivo = raiz().join("docs/guia/erros.rs");
    let compilados = compilar(&[("cap36_maquina_estados", "cenarios")]).unwrap();
    let erro_nas_curas = primeiro_erro(&compilados, &arquivo, &[]);
    assert!(erro_nas_curas.is_none(), "{erro_nas_curas:?}");

    let pagina = ler(&arquivo.with_extension("md"));
    for conselho in CONSELHOS {
        assert!(pagina.contains(&format!("\n## {}\n", conselho.secao)), "{}", conselho.secao);
    }
    for trecho in ler(&arquivo).split("\n#[cfg(").skip(1) {
        let (cfg, codigo) = trecho.split_once(")]").unwrap();
        let erro = primeiro_erro(&compilados, &arquivo, &["--cfg", cfg]).expect(cfg);
        let titulo = conselho_para(&erro).unwrap_or_else(|| panic!("{erro}")).secao;
        let secao = pagina.split("\n## ").find(|secao| secao.starts_with(titulo)).unwrap();
        let eh_a_assinatura = |linha: &&str| linha.contains("fn ") || linha.contains("struct ");
        let assinatura = codigo.lines().find(eh_a_assinatura).unwrap().trim();
        assert!(secao.contains(assinatura), "{cfg} leva a \"{titulo}\"");
        assert!(secao.contains(&erro.codigo), "{erro}");
    }
}

#[test]
fn cada_trecho_errado_por_um_habito_do_dart_ganha_o_seu_conselho() {
    let habitos: [(&[u8], &str); 8] = [
        (b"fn f() { final x = 1; }", "nasce com `let`"),
        (b"fn f() { int x = 1; }", "A sintaxe do Dart"),
        (b"fn f(mut x: i32) { x++; }", "A sintaxe do Dart"),
        (b"fn f() { let x = 'um texto'; }", "aspas duplas"),
        (b"fn f(x: int) {}", "Um nome que não existe"),
        (b"fn f(v: Vec<i32>, i: i32) -> i32 { v[i] }", "com `as`"),
        (b"struct Ficha { nome: &str }", "`String`"),
        (b"// po\xe7\xe3o", "Salve-o como UTF-8"),
    ];
    for (codigo, conselho) in habitos {
        let arquivo = tutor::arquivo(codigo);
        let erro = primeiro_erro(&Compilados::default(), arquivo.as_ref(), &[]).unwrap();
        let dito = conselho_para(&erro).unwrap_or_else(|| panic!("{erro}")).to_string();
        assert!(dito.contains(conselho), "{erro}");
    }
}
