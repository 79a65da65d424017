//! Os números que as regras de uma receita guardam.

use std::panic::Location;

/// Um número com nome, que acompanha o herói: o ar, a fome, os pontos. Declare-o uma vez só.
///
/// ```
/// const AR: jogo_final::motor::Contador = jogo_final::motor::Contador::new("ar", 300);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Contador {
    pub(crate) nome: &'static str,
    pub(crate) inicial: i32,
    /// O arquivo e a linha em que foi declarado, para distinguir dois que tenham o mesmo nome.
    pub(crate) declaracao: &'static Location<'static>,
}

impl Contador {
    /// O `nome` o identifica nas partidas salvas. Ele vale o `inicial` até alguém o mudar.
    #[track_caller]
    pub const fn new(nome: &'static str, inicial: i32) -> Self {
        Self { nome, inicial, declaracao: Location::caller() }
    }
}
