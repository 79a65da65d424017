//! A conferência de um exercício. Comece a ler por `alvo_de_teste.rs`, que tem o `main` dos testes.

pub mod alvo_de_teste;
mod argumentos;
pub mod capitulo;
pub mod caso;
pub mod panico;
mod partes;
pub mod programa_do_leitor;
pub mod relatorio;
pub mod teste_do_leitor;
pub mod veredito;
