//! Os testes demorados: teclas ao acaso, arquivos estragados, partidas antigas, o terminal e as regras
//! de outros jogos. O `cargo test` os pula. Para rodá-los: `cargo test -p jogo_final --test a_fundo`.

mod acaso;
#[path = "../apoio/mod.rs"]
mod apoio;
mod arquivos_ruins;
mod atalhos;
mod codigo_mudado;
mod compatibilidade;
#[cfg(unix)]
mod pseudoterminal;
mod regras_consertadas;
mod regras_de_risco;
mod regras_proprias;
mod retrato;
#[cfg(unix)]
mod terminal;

use std::fs;

use apoio::*;
use jogo_final::*;
use serde_json::Value;
