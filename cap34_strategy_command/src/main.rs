//! A demonstração do capítulo 34.

use std::process::ExitCode;

use cap12_mapa::cli::{self, Opcoes, OpcoesDeMapa};
use cap12_mapa::demo::Moldura;
use cap34_strategy_command::demo::demonstracao;
use clap::Parser;

/// Capítulo 34: lute contra cinco estratégias, e desfaça a luta.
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
