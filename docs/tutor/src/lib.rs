//! O arnês que confere os desafios, e as ferramentas que os testes dos capítulos compartilham.
//!
//! Cada desafio é um executável de teste que compila o arquivo do leitor e chama [`conferir`]. Os
//! mesmos casos rodam sobre as nossas soluções, por [`conferir_solucoes`].

mod arnes;
mod caso;
mod cena;
mod comparar;
mod console;
pub mod guia;
mod programa;
mod tabuleiro;
mod veredito;

pub use arnes::{PEDIDO_DE_RELATORIO, conferir, conferir_solucoes};
pub use caso::{Caso, Desafio, encurtar};
pub use cena::{Cena, PEDIDO_DE_CENA, cena};
pub use comparar::{igual, mesmo_desenho};
pub use console::Console;
pub use programa::{Execucao, Programa, arquivo, pasta};
pub use tabuleiro::Tabuleiro;
pub use veredito::Veredito;

use proptest::test_runner::{Config, RngSeed};

/// A configuração de um teste de propriedade: sempre os mesmos `casos`, em qualquer máquina.
pub fn propriedades(casos: u32) -> Config {
    Config {
        cases: casos,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..Config::default()
    }
}
