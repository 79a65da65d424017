//! Tudo o que pode acordar o laço chega por um só canal. Cada fonte espera na sua thread, e o laço
//! dorme no canal sem gastar CPU.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use super::emprestimo::restaurar;
use super::entrada::Entrada;
#[cfg(unix)]
use super::teclado_unix::ler_teclas;
#[cfg(not(unix))]
use super::teclado_windows::ler_teclas;

/// Uma linha maior que isto é cortada.
const BYTES_POR_LINHA: u64 = 4096;
const TECLAS_NA_FILA: usize = 256;
const PRAZO_PARA_SAIR: Duration = Duration::from_secs(5);

pub(super) fn escutar_teclado() -> io::Result<Receiver<Entrada>> {
    let (canal, entradas) = abrir_canal(TECLAS_NA_FILA)?;
    #[cfg(unix)]
    vigiar_janela(canal.clone())?;
    thread::spawn(move || {
        for entrada in ler_teclas().take_while(|entrada| *entrada != Entrada::Fim) {
            let _ = canal.send(entrada);
        }
        encerrar(&canal);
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
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut sinais = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    thread::spawn(move || {
        sinais.forever().for_each(|_| encerrar(&canal));
    });
    Ok(())
}

/// Os sinais que só importam a quem ocupa a tela inteira.
#[cfg(unix)]
fn vigiar_janela(canal: SyncSender<Entrada>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};

    let mut sinais = signal_hook::iterator::Signals::new([SIGWINCH, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        sinais.forever().try_for_each(|sinal| {
            canal.send(match sinal {
                SIGTSTP => Entrada::Suspender,
                SIGCONT => Entrada::Retomar,
                _ => Entrada::Redesenhar,
            })
        })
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
