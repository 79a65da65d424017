//! O jogo final, com o código do leitor no lugar do nosso. Cada arquivo dele é uma feature deste
//! crate, e o `cargo desafios meu-jogo` só liga as dos que passam nos testes.

mod encaixes;
mod panico;

use std::env;
use std::process::ExitCode;

use cap12_mapa::cli::avisar;
use jogo_final::Receita;
use tutor::pecas::{LISTA_DE_PECAS, PEDIDO_DE_MONTAGEM};

fn main() -> ExitCode {
    panico::apontar_o_codigo_do_leitor();
    let mut receita = Receita::original();
    receita.pasta += "_meu_jogo";
    let pecas = env::var(LISTA_DE_PECAS).unwrap_or_default();
    for peca in pecas.lines() {
        receita.notas.push(peca.into());
    }
    for encaixar in encaixes::TODOS {
        encaixar(&mut receita);
    }
    if env::var_os(PEDIDO_DE_MONTAGEM).is_some() {
        if let Err(causa) = receita.montar() {
            avisar(causa.to_string());
            return ExitCode::FAILURE;
        }
        return ExitCode::SUCCESS;
    }
    receita.executar()
}
