//! O modo interativo: desenha, espera uma tecla, e desenha de novo.

use std::io::{self, Write};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use crossterm::terminal;

use super::diferenca::escrever_diferenca;
use super::emprestimo::Emprestimo;
use super::entrada::Entrada;
use super::fontes::escutar_teclado;
use crate::Tamanho;
use crate::plataforma::portatil::aplicativo::{Aplicativo, Resposta, cabe, quadro};
use crate::plataforma::portatil::tecla::Atalho;

const DURACAO_DO_QUADRO: Duration = Duration::from_millis(33);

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
            #[cfg(unix)]
            Ok(pausa @ (Entrada::Suspender | Entrada::Retomar)) => {
                use super::suspensao::{retomar, suspender};

                let esperar = if pausa == Entrada::Suspender { suspender } else { retomar };
                if !esperar(&entradas) {
                    return Ok(());
                }
                tamanho = medir(app);
                anterior = None;
                relogio = Instant::now();
            }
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
