//! O que se abre por cima do mapa. Cada janela tem o seu arquivo, com as teclas e o desenho dela.

mod ajuda;
mod altar;
mod bolsa;
mod corrida;
mod fim;
mod janela;
mod loja;
mod luzes;
mod mensagens;
mod mira;
mod olhar;

pub use ajuda::Ajuda;
pub use altar::Altar;
pub use bolsa::Bolsa;
pub use corrida::Corrida;
pub use fim::Fim;
pub use janela::{Dicas, Janela, Pedido};
pub use loja::Loja;
pub use luzes::Luzes;
pub use mensagens::Mensagens;
pub use mira::mirar;
pub use olhar::Olhar;
