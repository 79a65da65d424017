//! A demonstração do capítulo 36.

use std::process::ExitCode;

use cap12_mapa::cli::{self, Opcoes, OpcoesDeMapa};
use cap12_mapa::demo::Moldura;
use cap36_maquina_estados::demo::demonstracao;
use clap::Parser;

/// Capítulo 36: passe pelas patrulhas, vendo o estado de cada uma.
#[derive(Parser)]
#[command(version)]
struct Argumentos {
    #[command(flatten)]
    mapas: OpcoesDeMapa,
    #[command(flatten)]
    opcoes: Opcoes,
}

fn main() -> ExitCode {
    cli::principal(|Argumentos { mapas, opcoes }| {
        opcoes.executar(&mut Moldura::new(demonstracao(mapas.planta()?, opcoes.semente())))
    })
}
