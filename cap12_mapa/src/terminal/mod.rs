//! O laço que todos os programas compartilham: tecla, resposta, quadro.
//!
//! Um programa implementa [`Aplicativo`] e não sabe como será executado: em tela cheia, linha a
//! linha, ou com as teclas de um roteiro. Só este módulo conhece o crossterm.

mod aplicativo;
mod diferenca;
mod entrada;
mod linhas;
mod tecla;
mod tela_cheia;

pub use aplicativo::{Aplicativo, Leitura, Resposta, digitar, quadro};
pub use diferenca::escrever_diferenca;
pub(crate) use linhas::executar as executar_em_linhas;
pub use tecla::{Atalho, Roteiro, Tecla};
pub(crate) use tela_cheia::executar as executar_em_tela_cheia;
