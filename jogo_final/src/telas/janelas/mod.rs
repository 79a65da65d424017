//! O que se abre por cima do mapa. Cada janela tem o seu arquivo, com as teclas e o desenho dela.

mod ajuda;
mod bolsa;
mod fim;
mod janela;
mod loja;
mod luzes;
mod mensagens;
mod mira;
mod olhar;
mod opcoes;
mod rumo;

pub use ajuda::Ajuda;
pub use bolsa::Bolsa;
pub use fim::Fim;
pub use janela::{Dicas, Janela, Pedido};
pub use loja::Loja;
pub use luzes::Luzes;
pub use mensagens::Mensagens;
pub use mira::mirar;
pub use olhar::Olhar;
pub use opcoes::Opcoes;
pub use rumo::Rumo;
