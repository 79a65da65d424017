//! Um programa numa página, para jogar no navegador de um celular.
//!
//! O `cargo desafios publicar` compila o programa para o navegador. Lá, o `main` não tem um laço: ele
//! entrega um [`Aplicativo`] à página e acaba. Daí em diante, é a página que chama o aplicativo, a
//! cada toque.
//!
//! ```no_run
//! # use cap12_mapa::terminal::{Aplicativo, Resposta, Tecla};
//! # struct MeuJogo;
//! # impl Aplicativo for MeuJogo {
//! #     fn desenhar(&self, _: &mut cap12_mapa::TelaAscii) {}
//! #     fn tecla(&mut self, _: Tecla) -> Resposta { Resposta::Aceita }
//! # }
//! use cap12_mapa::pagina;
//!
//! if pagina::pedida() {
//!     pagina::abrir("O meu jogo", MeuJogo);
//! }
//! ```

#[cfg(not(target_family = "wasm"))]
mod ensaio;
mod navegador;

pub use navegador::{Entrega, Navegador, instalar, navegador};

use crate::terminal::Aplicativo;

/// Se o programa está numa página, ou se a opção `--pagina` pediu um ensaio dela no terminal.
pub fn pedida() -> bool {
    cfg!(target_family = "wasm") || std::env::args_os().any(|opcao| opcao == "--pagina")
}

/// Entrega o aplicativo à página. Fora do navegador, ensaia a página no terminal.
pub fn abrir(titulo: &str, aplicativo: impl Aplicativo + 'static) {
    let mut entrega = Entrega::new(titulo, aplicativo);
    entrega.aplicativo.redimensionar(entrega.tamanho);
    match navegador() {
        Some(navegador) => navegador.mostrar(entrega),
        #[cfg(not(target_family = "wasm"))]
        None => ensaio::ensaiar(entrega.aplicativo),
        #[cfg(target_family = "wasm")]
        None => {}
    }
}
