//! Como um programa fala, e como termina.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use crate::pagina::navegador;
use crate::texto::sanear;

/// O resultado de um programa. O erro vira uma mensagem e o código de saída 1.
pub type Saida = Result<ExitCode, Box<dyn Error>>;

/// Escreve na saída padrão. Ao contrário de `print!`, não entra em pânico se ela fechou.
pub fn imprimir(texto: impl Display) -> Saida {
    if let Some(navegador) = navegador() {
        navegador.avisar(&texto.to_string());
        return Ok(ExitCode::SUCCESS);
    }
    let mut saida = io::stdout().lock();
    saida.write_all(texto.to_string().as_bytes())?;
    saida.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Escreve uma linha na saída de erros, sem deixar passar caracteres de controle.
pub fn avisar(texto: impl Display) {
    let linha = sanear(&texto.to_string());
    match navegador() {
        Some(navegador) => navegador.avisar(&linha),
        None => {
            // Se a saída de erros falha, não há mais a quem avisar.
            let _ = writeln!(io::stderr(), "{linha}");
        }
    }
}

/// Se a entrada e a saída são um terminal que sabe mover o cursor.
#[doc(hidden)]
pub fn ha_terminal() -> bool {
    let burro = std::env::var_os("TERM").is_some_and(|nome| nome == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !burro
}
