//! Os testes do jogo visto de fora. Os que montam uma cena estão em `src/testes/`.

#[path = "../apoio/mod.rs"]
mod apoio;
mod arquitetura;
mod linhas;
mod numeros;
mod outro_jogo;
mod receitas;
mod salvamento;
mod telas;
#[allow(dead_code)] // os exemplos do guia só precisam compilar
#[rustfmt::skip]
#[path = "../../../docs/guia/trechos/mod.rs"]
mod trechos;

use std::fs;

use apoio::*;
use cap12_mapa::Planta;
use jogo_final::*;
