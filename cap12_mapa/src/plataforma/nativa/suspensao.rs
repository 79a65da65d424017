//! Ctrl-Z e `fg`: devolver o terminal ao shell, e tomá-lo de novo.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;

use super::emprestimo::{preparar, restaurar};
use super::entrada::Entrada;

/// Um `kill %1` manda dois sinais, o de continuar e o de sair, que podem chegar nessa ordem.
const ESPERA_DO_FIM: Duration = Duration::from_millis(250);

/// Para o programa até o `fg`, e diz se ele deve continuar.
pub(super) fn suspender(entradas: &Receiver<Entrada>) -> bool {
    // Se o terminal abriu direto neste programa, não há shell em que digitar `fg`.
    if getsid(None) == Ok(getpgrp()) {
        return true;
    }
    restaurar();
    parar();
    let acordou =
        entradas.iter().find(|entrada| matches!(entrada, Entrada::Retomar | Entrada::Fim));
    acordou == Some(Entrada::Retomar) && retomar(entradas)
}

/// Toma o terminal de novo, assim que o shell o ceder, e diz se o programa deve continuar.
pub(super) fn retomar(entradas: &Receiver<Entrada>) -> bool {
    while em_segundo_plano() {
        match entradas.recv_timeout(ESPERA_DO_FIM) {
            Ok(Entrada::Fim) => return false,
            Err(_) if em_segundo_plano() => parar(),
            _ => {}
        }
    }
    // Um SIGSTOP não avisa antes, e o shell pode ter mudado o terminal sem que o devolvêssemos.
    restaurar();
    preparar().is_ok()
}

fn em_segundo_plano() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|dono| dono != getpgrp())
}

/// Para o grupo todo, pois o shell pode estar esperando por quem nos chamou, como `cargo desafios`.
fn parar() {
    let _ = kill_current_process_group(Signal::STOP);
}
