//! Máquinas de estado: o inimigo está sempre em um estado só, que sabe quando ceder a vez.
//!
#![doc = include_str!("roteiro.md")]
//!
//! ```
//! use cap34_strategy_command::EstrategiaIa;
//! use cap36_maquina_estados::{Fugindo, MaquinaEstados, Transicao};
//!
//! let mut mente = MaquinaEstados::patrulha(vec![]);
//! assert_eq!((mente.estado(), mente.simbolo('Z')), ("Patrulhando".into(), "Z".into()));
//! mente.mudar(Transicao::para(Fugindo::new(), "levou um susto"));
//! assert_eq!((mente.estado(), mente.simbolo('Z')), ("Fugindo".into(), "z...".into()));
//! ```

mod ataque_especial;
mod boss;
pub mod demo;
mod estado;
mod estados;
mod maquina;
pub mod solucoes;

pub use ataque_especial::AcaoAtacarEspecial;
pub use boss::{BossFaseDois, BossFaseUm};
pub use estado::{EstadoIA, Memoria, Transicao};
pub use estados::{Alerta, Atacando, Fugindo, Patrulhando, Perseguindo};
pub use maquina::MaquinaEstados;
