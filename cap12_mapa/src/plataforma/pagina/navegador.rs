//! O que um programa precisa pedir ao navegador, porque lá o Rust não tem disco, relógio nem argumentos.

use std::fmt::Debug;
use std::io;
use std::panic::RefUnwindSafe;
use std::sync::OnceLock;

use crate::Tamanho;
use crate::terminal::Aplicativo;

/// O que o `main` de um programa entrega à página.
#[doc(hidden)]
pub struct Entrega {
    pub titulo: String,
    pub aplicativo: Box<dyn Aplicativo>,
    /// O tamanho da tela no meio de um texto. Em tela cheia, quem o escolhe é a página.
    pub tamanho: Tamanho,
    pub ascii: bool,
    /// Onde ele salva, se cuida disso sozinho. Senão, quem guarda a partida é a página.
    pub pasta: Option<String>,
    /// Se ele nunca para de se mexer. O tempo dele só corre para quem aceita animações.
    pub se_mexe_sozinho: bool,
}

impl Entrega {
    pub fn new(titulo: &str, aplicativo: impl Aplicativo + 'static) -> Self {
        Self {
            titulo: titulo.into(),
            aplicativo: Box::new(aplicativo),
            tamanho: Tamanho::new(80, 24),
            ascii: false,
            pasta: None,
            se_mexe_sozinho: false,
        }
    }
}

/// Quem implementa isto é o crate `docs/web/navegador`.
#[doc(hidden)]
pub trait Navegador: Debug + Sync + RefUnwindSafe {
    /// A linha de comando, a começar pelo nome do programa.
    fn argumentos(&self) -> Vec<String>;

    /// Fica com o programa.
    fn mostrar(&self, entrega: Entrega);

    /// Mostra o que, num terminal, iria para a saída de erros.
    fn avisar(&self, texto: &str);

    /// Um número ao acaso.
    fn sortear(&self) -> u64;

    /// Os segundos desde 1970.
    fn agora(&self) -> u64;

    /// Se o jogador não pediu ao sistema menos movimento.
    fn aceita_animacoes(&self) -> bool;

    /// Um arquivo que o jogador abriu na página.
    fn arquivo(&self, nome: &str) -> Option<Vec<u8>>;

    /// Se esta página guarda partidas.
    fn salva(&self) -> bool;

    /// O texto guardado com esta chave.
    fn ler(&self, chave: &str) -> Option<Vec<u8>>;

    /// Guarda o texto ou, com `None`, apaga a chave.
    fn guardar(&self, chave: &str, texto: Option<&str>) -> io::Result<()>;
}

static NAVEGADOR: OnceLock<&dyn Navegador> = OnceLock::new();

/// A página chama isto antes do `main`.
#[doc(hidden)]
pub fn instalar(navegador: &'static dyn Navegador) {
    NAVEGADOR.get_or_init(|| navegador);
}

/// O navegador, se o programa está num.
#[doc(hidden)]
pub fn navegador() -> Option<&'static dyn Navegador> {
    NAVEGADOR.get().copied()
}
