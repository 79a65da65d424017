//! `cola MODULO.wasm PASTA`: gera o JavaScript que liga o módulo à página.
//!
//! É o que a ferramenta `wasm-bindgen` faria. Assim ela compila em bem menos tempo, e o
//! `Cargo.lock` a mantém na mesma versão da biblioteca.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, modulo, pasta] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("uso: cola MODULO.wasm PASTA".into());
    };
    // Sem módulos do JavaScript, que uma página aberta de `file://` não pode carregar.
    let mut gerador = Bindgen::new();
    gerador.input_path(modulo).no_modules(true)?.typescript(true);
    Ok(gerador.generate(pasta)?)
}
