//! Põe o `main` de um programa de terminal dentro de uma página.
//!
//! A página faz pedidos, como "aperte esta tecla" e "dê-me o quadro" (`programa.rs`). No meio de um
//! pedido, o programa pode fazer perguntas, como "que horas são?" (`pagina.rs`). Tudo vai em JSON, pelas
//! duas funções de `ponte.rs`. Cada programa aberto tem a sua própria instância do módulo.

mod pagina;
mod ponte;
mod programa;
mod quadro;

use std::fmt::Debug;
use std::process::ExitCode;

pub use cap12_mapa::cli::avisar;
pub use programa::atender;

/// Faz deste crate um módulo para a página, dado o `main` dele.
#[macro_export]
macro_rules! abrir_com {
    ($main:path) => {
        #[unsafe(no_mangle)]
        extern "C" fn atender_a_pagina() {
            $crate::atender(|| $crate::Fim::contar($main()));
        }
    };
}

/// No navegador, o `println!` comum escreve para ninguém. Com `#[macro_use]`, este toma o lugar dele.
#[macro_export]
macro_rules! println {
    () => { () };
    ($($argumentos:tt)+) => { $crate::avisar(::std::format!($($argumentos)+)) };
}

/// Como [`println!`].
#[macro_export]
macro_rules! eprintln {
    ($($argumentos:tt)*) => { $crate::println!($($argumentos)*) };
}

/// O que um `main` pode devolver.
pub trait Fim: Sized {
    /// Se é um erro, mostra-o, como o terminal faria.
    fn contar(self) {}
}

impl Fim for () {}

impl Fim for ExitCode {}

impl<T, E: Debug> Fim for Result<T, E> {
    fn contar(self) {
        if let Err(erro) = self {
            avisar(format!("erro: {erro:?}"));
        }
    }
}
