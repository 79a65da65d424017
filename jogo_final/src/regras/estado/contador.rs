//! Os números que as regras de uma receita guardam.

/// Um número com nome, que acompanha o herói: o ar, a fome, os pontos. Declará-lo basta.
///
/// ```
/// const AR: jogo_final::motor::Contador = jogo_final::motor::Contador::new("ar", 300);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Contador {
    pub(crate) nome: &'static str,
    pub(crate) inicial: i32,
}

impl Contador {
    /// O `nome` o identifica nas partidas salvas. Ele vale o `inicial` até alguém o mudar.
    pub const fn new(nome: &'static str, inicial: i32) -> Self {
        Self { nome, inicial }
    }
}
