//! Tudo o que pode acordar o laço chega por um só canal. Cada fonte espera na sua thread, e o laço
//! dorme no canal sem gastar CPU.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::emprestimo::restaurar;
use crate::Direcao;
use crate::plataforma::portatil::tecla::Tecla;

/// Uma linha maior que isto é cortada.
const BYTES_POR_LINHA: u64 = 4096;
const TECLAS_NA_FILA: usize = 256;
const PRAZO_PARA_SAIR: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
pub(super) enum Entrada {
    Tecla(Tecla),
    Linha(String),
    /// A janela mudou de tamanho, ou pediram para redesenhá-la (Ctrl-L).
    Redesenhar,
    /// Ctrl-C, um sinal, o fim da entrada ou o terminal fechado.
    Fim,
}

pub(super) fn escutar_teclado() -> io::Result<Receiver<Entrada>> {
    let (canal, entradas) = abrir_canal(TECLAS_NA_FILA)?;
    #[cfg(unix)]
    vigiar_desconexao(canal.clone());
    thread::spawn(move || {
        loop {
            let entrada = match event::read() {
                Ok(Event::Key(tecla)) => traduzir(tecla),
                Ok(Event::Resize(..)) => Some(Entrada::Redesenhar),
                Ok(_) => None,
                Err(_) => Some(Entrada::Fim),
            };
            match entrada {
                Some(Entrada::Fim) => return encerrar(&canal),
                Some(entrada) => _ = canal.send(entrada),
                None => {}
            }
        }
    });
    Ok(entradas)
}

pub(super) fn escutar_linhas() -> io::Result<Receiver<Entrada>> {
    let (canal, entradas) = abrir_canal(1)?;
    thread::spawn(move || {
        let mut teclado = io::stdin().lock();
        let mut bytes = Vec::new();
        while let Ok(1..) = teclado.by_ref().take(BYTES_POR_LINHA).read_until(b'\n', &mut bytes) {
            if bytes.len() as u64 == BYTES_POR_LINHA && !bytes.ends_with(b"\n") {
                let _ = teclado.skip_until(b'\n');
            }
            let linha = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
            if canal.send(Entrada::Linha(linha.trim().to_owned())).is_err() {
                return;
            }
            bytes.clear();
        }
        let _ = canal.send(Entrada::Fim);
    });
    Ok(entradas)
}

/// O canal tem limite para que uma entrada sem fim não encha a memória.
fn abrir_canal(capacidade: usize) -> io::Result<(SyncSender<Entrada>, Receiver<Entrada>)> {
    let (canal, entradas) = sync_channel(capacidade);
    vigiar_sinais(canal.clone())?;
    Ok((canal, entradas))
}

/// Pede ao laço que saia pelo caminho normal, que restaura o terminal e salva o jogo. Se ele está
/// preso (no `loop` de um desafio, por exemplo), o programa acaba assim mesmo, ao fim do prazo.
fn encerrar(canal: &SyncSender<Entrada>) {
    thread::spawn(|| {
        thread::sleep(PRAZO_PARA_SAIR);
        restaurar();
        std::process::exit(1);
    });
    let _ = canal.send(Entrada::Fim);
}

#[cfg(unix)]
fn vigiar_sinais(canal: SyncSender<Entrada>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut sinais = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    thread::spawn(move || {
        sinais.forever().for_each(|_| encerrar(&canal));
    });
    Ok(())
}

/// No Windows, o signal-hook só sabe levantar uma bandeira.
#[cfg(not(unix))]
fn vigiar_sinais(canal: SyncSender<Entrada>) -> io::Result<()> {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    let bandeira = Arc::new(AtomicBool::new(false));
    for &sinal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(sinal, Arc::clone(&bandeira))?;
    }
    thread::spawn(move || {
        while !bandeira.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(250));
        }
        encerrar(&canal);
    });
    Ok(())
}

/// Num terminal fechado, o `read` do crossterm 0.29 gira para sempre, e nem sempre há um SIGHUP.
#[cfg(unix)]
fn vigiar_desconexao(canal: SyncSender<Entrada>) {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::spawn(move || {
        let teclado = io::stdin();
        let mut vigiado = [PollFd::new(&teclado, PollFlags::empty())];
        while poll(&mut vigiado, None) == Err(rustix::io::Errno::INTR) {}
        if vigiado[0].revents().contains(PollFlags::HUP) {
            encerrar(&canal);
        }
    });
}

fn traduzir(evento: KeyEvent) -> Option<Entrada> {
    // O Windows avisa também quando a tecla sobe; sem isto, cada passo valeria por dois.
    if evento.kind == KeyEventKind::Release {
        return None;
    }
    // AltGr chega como Ctrl+Alt, e é com ele que o teclado ABNT2 digita `/` e `?`.
    let ctrl = evento.modifiers.contains(KeyModifiers::CONTROL)
        && !evento.modifiers.contains(KeyModifiers::ALT);
    let tecla = match evento.code {
        KeyCode::Char('c' | 'C') if ctrl => return Some(Entrada::Fim),
        KeyCode::Char('l' | 'L') if ctrl => return Some(Entrada::Redesenhar),
        KeyCode::Char('h') if ctrl => Tecla::Apagar,
        KeyCode::Char('j') if ctrl => Tecla::Enter,
        KeyCode::Char(caractere) if !ctrl => Tecla::Caractere(caractere),
        KeyCode::Up => Tecla::Seta(Direcao::Norte),
        KeyCode::Down => Tecla::Seta(Direcao::Sul),
        KeyCode::Right => Tecla::Seta(Direcao::Leste),
        KeyCode::Left => Tecla::Seta(Direcao::Oeste),
        KeyCode::Enter => Tecla::Enter,
        KeyCode::Esc => Tecla::Esc,
        KeyCode::Tab => Tecla::Tab,
        KeyCode::Backspace => Tecla::Apagar,
        KeyCode::F(1) => Tecla::F1,
        _ => return None,
    };
    Some(Entrada::Tecla(tecla))
}

#[cfg(test)]
mod testes {
    use super::*;

    fn com(caractere: char, modificadores: KeyModifiers) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(caractere), modificadores)
    }

    #[test]
    fn soltar_uma_tecla_nao_conta_e_segurar_conta() {
        let d = com('d', KeyModifiers::NONE);
        assert_eq!(traduzir(KeyEvent { kind: KeyEventKind::Release, ..d }), None);
        let repetida = traduzir(KeyEvent { kind: KeyEventKind::Repeat, ..d });
        assert_eq!(repetida, Some(Entrada::Tecla(Tecla::Caractere('d'))));
    }

    #[test]
    fn altgr_digita_e_ctrl_sozinho_nao() {
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        for caractere in ['?', 'c'] {
            assert_eq!(
                traduzir(com(caractere, altgr)),
                Some(Entrada::Tecla(Tecla::Caractere(caractere)))
            );
        }
        assert_eq!(traduzir(com('c', KeyModifiers::CONTROL)), Some(Entrada::Fim));
        assert_eq!(traduzir(com('w', KeyModifiers::CONTROL)), None);
    }
}
