//! Os tipos e as comparações com que se escrevem os casos de um desafio.

pub mod cenario;
pub mod cenario_de_mapa;
pub mod comparar;
pub mod desafio;
pub mod passo_de_programa;
pub mod queixa;
