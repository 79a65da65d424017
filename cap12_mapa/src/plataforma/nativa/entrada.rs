//! O que pode acordar o laço.

use crate::plataforma::portatil::tecla::Tecla;

#[derive(Debug, PartialEq)]
pub(super) enum Entrada {
    Tecla(Tecla),
    Linha(String),
    /// A janela mudou de tamanho, ou pediram para redesenhá-la (Ctrl-L).
    Redesenhar,
    /// Ctrl-Z ou SIGTSTP.
    #[cfg(unix)]
    Suspender,
    /// O processo esteve parado, e voltou a correr.
    #[cfg(unix)]
    Retomar,
    /// Ctrl-C, um sinal, o fim da entrada ou o terminal fechado.
    Fim,
}
