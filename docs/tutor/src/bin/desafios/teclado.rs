//! As teclas do `observar`. O terminal só fica em modo cru durante a espera: no resto do tempo, ele
//! é do cargo e das cenas.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use cap12_mapa::cli::{self, Saida};
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute};

const INTERVALO: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pedido {
    /// Com o índice do desafio.
    Conferir(usize),
    Dica,
    Cena,
    Proximo,
    Sair,
}

pub struct Teclado {
    /// Sem terminal, não há teclas nem tela para limpar.
    ha_terminal: bool,
    /// Um sinal pediu o fim. Morrer na hora deixaria o terminal em modo cru.
    interrompido: Arc<AtomicBool>,
}

impl Teclado {
    pub fn new() -> io::Result<Self> {
        let burro = env::var_os("TERM").is_some_and(|nome| nome == "dumb");
        let ha_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && !burro;
        let interrompido = Arc::default();
        if ha_terminal {
            for &sinal in signal_hook::consts::TERM_SIGNALS {
                signal_hook::flag::register(sinal, Arc::clone(&interrompido))?;
            }
        }
        Ok(Self { ha_terminal, interrompido })
    }

    pub fn legenda(&self) -> &'static str {
        if self.ha_terminal { "[d] dica  [c] cena  [p] próximo  [q] sair" } else { "Ctrl-C sai." }
    }

    pub fn limpar_a_tela(&self) -> Saida {
        if !self.ha_terminal {
            return cli::imprimir(format!("\n{}\n", "=".repeat(78)));
        }
        execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0))?;
        Ok(std::process::ExitCode::SUCCESS)
    }

    /// Espera por uma tecla, ou até que `vigiar` tenha um pedido.
    pub fn esperar(&self, vigiar: impl FnMut() -> Option<Pedido>) -> io::Result<Pedido> {
        if !self.ha_terminal {
            return self.escutar(vigiar);
        }
        terminal::enable_raw_mode()?;
        let pedido = self.escutar(vigiar);
        terminal::disable_raw_mode()?;
        pedido
    }

    fn escutar(&self, mut vigiar: impl FnMut() -> Option<Pedido>) -> io::Result<Pedido> {
        while !self.interrompido.load(Ordering::Relaxed) {
            let mut tecla = None;
            if !self.ha_terminal {
                thread::sleep(INTERVALO);
            } else if event::poll(INTERVALO)? {
                tecla = event::read()?.as_key_press_event();
            }
            if let Some(pedido) = tecla.and_then(traduzir).or_else(&mut vigiar) {
                return Ok(pedido);
            }
        }
        Ok(Pedido::Sair)
    }
}

fn traduzir(tecla: KeyEvent) -> Option<Pedido> {
    let KeyCode::Char(letra) = tecla.code else { return None };
    match (letra.to_ascii_lowercase(), tecla.modifiers.contains(KeyModifiers::CONTROL)) {
        ('q', false) | ('c' | 'd', true) => Some(Pedido::Sair),
        ('d', false) => Some(Pedido::Dica),
        ('c', false) => Some(Pedido::Cena),
        ('p', false) => Some(Pedido::Proximo),
        _ => None,
    }
}

#[cfg(test)]
mod testes {
    use super::{Pedido::*, *};

    #[test]
    fn cada_letra_faz_o_seu_pedido_e_ctrl_c_sai_em_vez_de_abrir_a_cena() {
        let com = |letra, teclas| traduzir(KeyEvent::new(KeyCode::Char(letra), teclas));
        assert_eq!(
            ['d', 'c', 'P', 'q', 'x'].map(|letra| com(letra, KeyModifiers::NONE)),
            [Some(Dica), Some(Cena), Some(Proximo), Some(Sair), None]
        );
        assert_eq!(com('c', KeyModifiers::CONTROL), Some(Sair));
    }
}
