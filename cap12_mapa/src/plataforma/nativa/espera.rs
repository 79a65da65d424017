//! Para um programa que imprime linhas comuns, e só toma o teclado enquanto espera.

use std::io;
use std::time::Duration;

use crossterm::event::{self, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute};

/// Apaga o terminal, e leva o cursor ao canto.
pub fn limpar() -> io::Result<()> {
    execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0))
}

/// Enquanto `esperar` roda, as teclas chegam uma a uma, sem eco e sem Enter.
pub fn em_modo_cru<T>(esperar: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    terminal::enable_raw_mode()?;
    let resultado = esperar();
    terminal::disable_raw_mode()?;
    resultado
}

/// O caractere digitado dentro do prazo, e se veio com Ctrl.
pub fn esperar_letra(prazo: Duration) -> io::Result<Option<(char, bool)>> {
    let tecla = if event::poll(prazo)? { event::read()?.as_key_press_event() } else { None };
    Ok(tecla.and_then(|tecla| {
        Some((tecla.code.as_char()?, tecla.modifiers.contains(KeyModifiers::CONTROL)))
    }))
}
