//! O arnês que confere o que o leitor escreve, e as ferramentas que os testes dos capítulos
//! compartilham.
//!
//! Cada arquivo do leitor é compilado por um executável de teste que chama [`conferir`]. Um
//! exercício do livro é um [`Desafio`]; uma construção é uma lista deles, um por passo. Os mesmos
//! casos rodam sobre as nossas soluções, por [`conferir_solucoes`].

mod arnes;
mod caso;
pub mod catalogo;
mod cena;
mod cenario;
mod cenario_de_mapa;
mod comparar;
pub mod compilacao;
pub mod conselhos;
mod console;
pub mod curso;
mod desafio;
mod erro_de_compilacao;
mod executavel;
mod filho;
mod galeria;
pub mod guia;
pub mod marcas;
pub mod minhas;
mod panico;
mod passo_de_programa;
pub mod pecas;
mod programa;
pub mod programa_do_leitor;
mod projeto;
mod recompilacao;
mod tabuleiro;
mod teste_do_leitor;
mod veredito;

pub use arnes::{PEDIDO_DE_RELATORIO, Relatorio, conferir, conferir_solucoes};
pub use caso::por_fazer;
pub use cena::PEDIDO_DE_CENA;
pub use cenario::{Cenario, em_todos, no_cenario};
pub use cenario_de_mapa::CenarioDeMapa;
pub use comparar::{Conferencia, Enganos, Queixa, desenhos_iguais, exigir, valores_iguais};
pub use comparar::{em_paragrafo, igual, mesmo_desenho};
pub use console::Console;
pub use desafio::{Caso, Cena, Desafio, cena};
pub use erro_de_compilacao::{ErroDeCompilacao, NaoCompila};
pub use executavel::{Corrida, Executavel};
pub use filho::durante;
pub use panico::{encurtar, mensagem_de};
pub use passo_de_programa::{PassoDePrograma, Regra};
pub use programa::{Execucao, Programa, arquivo, ceder_a_vez, pasta};
pub use programa_do_leitor::conferir_programa;
pub use projeto::{arquivos_em, escrever, ler, raiz};
pub use recompilacao::AVULSO;
pub use tabuleiro::Tabuleiro;
pub use teste_do_leitor::{Atributo, TesteDoLeitor, Tropeco};
pub use veredito::Veredito;

#[doc(hidden)]
pub use {atributo::test, inventory};

/// O tamanho de uma busca por defeitos: `rapida` no `cargo test` do leitor, e `longa` com a variável de
/// ambiente `A_FUNDO`.
pub fn a_fundo<T>(rapida: T, longa: T) -> T {
    if std::env::var_os("A_FUNDO").is_some() { longa } else { rapida }
}

/// A configuração de um teste de propriedade: sempre os mesmos `casos`, em qualquer máquina. Com pressa
/// (veja [`a_fundo`]), roda só o primeiro quarto deles.
///
/// É uma macro para que o tutor não dependa do proptest, e o primeiro `cargo desafios` não espere por ele.
#[macro_export]
macro_rules! propriedades {
    ($casos:literal) => {
        proptest::test_runner::Config {
            cases: $crate::a_fundo(u32::div_ceil($casos, 4), $casos),
            rng_seed: proptest::test_runner::RngSeed::Fixed(19),
            failure_persistence: None,
            ..Default::default()
        }
    };
}
