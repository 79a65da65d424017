//! As teclas do `observar`. O terminal só fica em modo cru durante a espera: no resto do tempo, ele
//! é do cargo e das cenas.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::terminal::espera;

const INTERVALO: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escolha {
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
    /// Se um sinal, como o do `kill`, pediu o fim. Sair na hora deixaria o terminal em modo cru.
    interrompido: Arc<AtomicBool>,
}

impl Teclado {
    pub fn new() -> io::Result<Self> {
        let ha_terminal = cli::ha_terminal();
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
        espera::limpar()?;
        Ok(std::process::ExitCode::SUCCESS)
    }

    /// Espera por uma tecla, ou até que `vigiar` tenha um pedido.
    pub fn esperar(&self, vigiar: impl FnMut() -> Option<Escolha>) -> io::Result<Escolha> {
        if !self.ha_terminal {
            return self.escutar(vigiar);
        }
        espera::em_modo_cru(|| self.escutar(vigiar))
    }

    fn escutar(&self, mut vigiar: impl FnMut() -> Option<Escolha>) -> io::Result<Escolha> {
        while !self.interrompido.load(Ordering::Relaxed) {
            let mut tecla = None;
            if !self.ha_terminal {
                thread::sleep(INTERVALO);
            } else {
                tecla = espera::esperar_letra(INTERVALO)?;
            }
            if let Some(pedido) = tecla.and_then(traduzir) {
                return Ok(pedido);
            }
            if let Some(pedido) = vigiar() {
                return Ok(pedido);
            }
        }
        Ok(Escolha::Sair)
    }
}

fn traduzir((letra, com_ctrl): (char, bool)) -> Option<Escolha> {
    match (letra.to_ascii_lowercase(), com_ctrl) {
        ('q', false) | ('c' | 'd', true) => Some(Escolha::Sair),
        ('d', false) => Some(Escolha::Dica),
        ('c', false) => Some(Escolha::Cena),
        ('p', false) => Some(Escolha::Proximo),
        _ => None,
    }
}

#[cfg(test)]
mod testes {
    use super::{Escolha::*, *};

    #[test]
    fn cada_letra_faz_o_seu_pedido_e_ctrl_c_sai_em_vez_de_abrir_a_cena() {
        let com = |letra, ctrl| traduzir((letra, ctrl));
        assert_eq!(
            ['d', 'c', 'P', 'q', 'x'].map(|letra| com(letra, false)),
            [Some(Dica), Some(Cena), Some(Proximo), Some(Sair), None]
        );
        assert_eq!(com('c', true), Some(Sair));
    }
}
