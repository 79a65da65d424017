//! O modo interativo, que toma o terminal emprestado e o devolve aconteça o que acontecer.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use super::aplicativo::cabe;
use super::entrada::{Entrada, escutar_teclado};
use super::{Aplicativo, Atalho, Resposta, escrever_diferenca, quadro};
use crate::Tamanho;

const DURACAO_DO_QUADRO: Duration = Duration::from_millis(33);

/// Se o terminal está conosco. É global porque o gancho de pânico precisa saber.
static EMPRESTADO: AtomicBool = AtomicBool::new(false);

pub(crate) fn executar(app: &mut dyn Aplicativo, ascii: bool) -> io::Result<()> {
    let com_cor = std::env::var_os("NO_COLOR").is_none_or(|valor| valor.is_empty());
    let entradas = escutar_teclado()?;
    let _emprestimo = Emprestimo::tomar()?;

    let mut tamanho = medir(app);
    let mut anterior = None;
    let mut relogio = Instant::now();
    loop {
        let atual = quadro(app, tamanho, ascii);
        let mut bytes = Vec::new();
        escrever_diferenca(anterior.as_ref(), &atual, com_cor, &mut bytes)?;
        if io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush()).is_err() {
            return Ok(()); // o terminal fechou: não há mais a quem avisar
        }
        anterior = Some(atual);

        let entrada = if app.animando() && cabe(app, tamanho) {
            let entrada = entradas.recv_timeout(DURACAO_DO_QUADRO);
            app.avancar(relogio.elapsed().as_secs_f64());
            entrada
        } else {
            entradas.recv().map_err(RecvTimeoutError::from)
        };
        relogio = Instant::now();

        match entrada {
            // Sem ver a tela, ninguém deve gastar turnos: só a tecla de sair vale.
            Ok(Entrada::Tecla(tecla)) if !cabe(app, tamanho) => {
                if tecla.atalho() == Some(Atalho::Sair) {
                    return Ok(());
                }
            }
            Ok(Entrada::Tecla(tecla)) => {
                if app.tecla(tecla) == Resposta::Sair {
                    return Ok(());
                }
            }
            Ok(Entrada::Redesenhar) => (tamanho, anterior) = (medir(app), None),
            Ok(Entrada::Fim) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Ok(Entrada::Linha(_)) | Err(RecvTimeoutError::Timeout) => {}
        }
    }
}

/// Conta ao programa o tamanho da janela. Um terminal que não sabe o seu diz zero.
fn medir(app: &mut dyn Aplicativo) -> Tamanho {
    let tamanho = match terminal::size() {
        Ok((largura @ 1.., altura @ 1..)) => Tamanho::new(largura.into(), altura.into()),
        _ => Tamanho::new(80, 24),
    };
    app.redimensionar(tamanho);
    tamanho
}

/// Enquanto existe, o terminal está em modo cru, na tela alternativa e sem cursor.
struct Emprestimo;

impl Emprestimo {
    fn tomar() -> io::Result<Self> {
        // A mensagem de um pânico sai antes de qualquer `drop`, e sumiria com a tela alternativa.
        let gancho = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panico| {
            restaurar();
            gancho(panico);
        }));
        terminal::enable_raw_mode()?;
        EMPRESTADO.store(true, Ordering::SeqCst);
        let emprestimo = Self;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(emprestimo)
    }
}

impl Drop for Emprestimo {
    fn drop(&mut self) {
        restaurar();
    }
}

pub(super) fn restaurar() {
    if EMPRESTADO.swap(false, Ordering::SeqCst) {
        // Se isto falha, o terminal já não existe.
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            cursor::Show,
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
