//! Tudo o que pode acordar o laço chega por um só canal. Cada fonte espera na sua thread, e o laço
//! dorme no canal sem gastar CPU.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Tecla;
use crate::Direcao;

/// Uma linha maior que isto é cortada.
const BYTES_POR_LINHA: u64 = 4096;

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
    let (canal, entradas) = abrir_canal()?;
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
            if entrada.is_some_and(|entrada| canal.send(entrada).is_err()) {
                return;
            }
        }
    });
    Ok(entradas)
}

pub(super) fn escutar_linhas() -> io::Result<Receiver<Entrada>> {
    let (canal, entradas) = abrir_canal()?;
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

/// O canal é curto para que uma entrada sem fim não encha a memória.
fn abrir_canal() -> io::Result<(SyncSender<Entrada>, Receiver<Entrada>)> {
    let (canal, entradas) = sync_channel(16);
    vigiar_sinais(canal.clone())?;
    Ok((canal, entradas))
}

/// Um sinal encerra o laço pelo caminho normal, de modo que o terminal é restaurado e o jogo, salvo.
#[cfg(unix)]
fn vigiar_sinais(canal: SyncSender<Entrada>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut sinais = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    thread::spawn(move || {
        for (vez, sinal) in sinais.forever().enumerate() {
            // Quem insiste está diante de um laço travado, que nunca lerá o canal.
            if vez >= 2 {
                super::tela_cheia::restaurar();
                std::process::exit(128 + sinal);
            }
            let canal = canal.clone();
            thread::spawn(move || canal.send(Entrada::Fim));
        }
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
            thread::sleep(std::time::Duration::from_millis(250));
        }
        canal.send(Entrada::Fim)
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
            let _ = canal.send(Entrada::Fim);
        }
    });
}

fn traduzir(evento: KeyEvent) -> Option<Entrada> {
    // O Windows avisa também quando a tecla sobe; sem isto, cada passo valeria por dois.
    if evento.kind == KeyEventKind::Release {
        return None;
    }
    // AltGr chega como Ctrl+Alt, e é com ele que o teclado ABNT2 digita `/` e `?`.
    let ctrl = evento.modifiers.contains(KeyModifiers::CONTROL) && !evento.modifiers.contains(KeyModifiers::ALT);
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
            assert_eq!(traduzir(com(caractere, altgr)), Some(Entrada::Tecla(Tecla::Caractere(caractere))));
        }
        assert_eq!(traduzir(com('c', KeyModifiers::CONTROL)), Some(Entrada::Fim));
        assert_eq!(traduzir(com('w', KeyModifiers::CONTROL)), None);
    }
}
