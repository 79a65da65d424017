//! A demonstração do capítulo 19 e a consulta `mascara`.

use std::path::PathBuf;
use std::process::ExitCode;

use cap12_mapa::Pos;
use cap12_mapa::cli::{self, Opcoes, OpcoesDeMapa};
use cap12_mapa::demo::Moldura;
use cap19_campo_visao::demo::{demonstracao, passo_a_passo};
use cap19_campo_visao::{Algoritmo, CampoVisao, RAIO_MAXIMO};
use clap::{Parser, Subcommand};

/// Capítulo 19: explore no escuro, trocando de lanterna e de algoritmo.
#[derive(Parser)]
#[command(version)]
struct Argumentos {
    #[command(subcommand)]
    consulta: Option<Consulta>,
    /// Mostra o shadowcasting, os oito raios e a linha de visão, um passo de cada vez
    #[arg(long)]
    passos: bool,
    #[command(flatten)]
    mapas: OpcoesDeMapa,
    #[command(flatten)]
    opcoes: Opcoes,
}

#[derive(Subcommand)]
enum Consulta {
    /// Imprime 1 nas casas que se veem de uma posição, e 0 nas outras
    Mascara {
        /// Um mapa de texto ou Moving AI
        arquivo: PathBuf,
        /// De onde se olha, como X,Y, contando de 0
        #[arg(allow_hyphen_values = true)]
        origem: Pos,
        /// Até onde se vê (padrão: sem limite)
        #[arg(long, value_name = "N")]
        raio: Option<u64>,
        /// sombras (padrão), raios ou circulo
        #[arg(long, value_name = "NOME", default_value = "sombras")]
        algoritmo: Algoritmo,
    },
}

fn main() -> ExitCode {
    cli::principal(|Argumentos { consulta, passos, mapas, opcoes }| match consulta {
        None if passos => opcoes.executar(&mut Moldura::new(passo_a_passo(mapas.planta()?))),
        None => opcoes.executar(&mut Moldura::new(demonstracao(mapas.planta()?, opcoes.semente()))),
        Some(Consulta::Mascara { arquivo, origem, raio, algoritmo }) => {
            let mapa = mapas.ler(&arquivo)?.mapa;
            cli::exigir_no_mapa(&mapa, origem)?;
            let raio = raio.and_then(|raio| raio.try_into().ok()).unwrap_or(RAIO_MAXIMO);
            let mut campo = CampoVisao::new();
            campo.calcular(algoritmo, origem, raio, &mapa);
            let digito = |pos| if campo.esta_visivel(pos) { '1' } else { '0' };
            cli::imprimir(mapa.area().desenho(digito))
        }
    })
}
