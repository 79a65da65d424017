//! A demonstração de tilemaps e câmera, e as consultas sobre tilemaps.

use std::path::PathBuf;
use std::process::ExitCode;

use cap12_mapa::Tamanho;
use cap12_mapa::cli::{self, Opcoes};
use cap12_mapa::demo::Moldura;
use clap::{Parser, Subcommand};
use tilemaps_camera::demo::demonstracao;
use tilemaps_camera::leitura::{Camada, OpcoesDeTilemap};
use tilemaps_camera::tabelas;

/// Tilemaps e câmera: sobrevoe uma paisagem, ligando e desligando cada efeito.
#[derive(Parser)]
#[command(version)]
struct Argumentos {
    #[command(subcommand)]
    consulta: Option<Consulta>,
    #[command(flatten)]
    mapas: OpcoesDeTilemap,
    #[command(flatten)]
    opcoes: Opcoes,
}

#[derive(Subcommand)]
enum Consulta {
    /// Calcula as tabelas de culling e de parallax dos slides
    Tabelas,
    /// Mede cada camada de tiles de um arquivo
    Info {
        /// Uma grade de números ou de letras, ou um mapa do Tiled
        arquivo: PathBuf,
    },
    /// Imprime uma camada como texto, na forma que --mapa lê
    Exportar {
        /// Uma grade de números ou de letras, ou um mapa do Tiled
        arquivo: PathBuf,
        /// Qual camada, contando de 0 (padrão: 0)
        #[arg(long, value_name = "N", default_value = "0")]
        camada: usize,
    },
}

fn main() -> ExitCode {
    cli::principal(|Argumentos { consulta, mapas, opcoes }| match consulta {
        None => {
            let camadas = mapas.camadas()?;
            opcoes.executar(&mut Moldura::new(demonstracao(camadas, opcoes.semente())))
        }
        Some(Consulta::Tabelas) => cli::imprimir(opcoes.adaptar(&tabelas())),
        Some(Consulta::Info { arquivo }) => {
            cli::imprimir(mapas.ler(&arquivo)?.iter().enumerate().map(medir).collect::<String>())
        }
        Some(Consulta::Exportar { arquivo, camada }) => {
            let camadas = mapas.ler(&arquivo)?;
            let falta =
                || format!("não há camada {camada}: o arquivo vai da 0 à {}", camadas.len() - 1);
            cli::imprimir(&camadas.get(camada).ok_or_else(falta)?.mapa)
        }
    })
}

fn medir((numero, Camada { mapa, .. }): (usize, &Camada)) -> String {
    let Tamanho { largura, altura } = mapa.tamanho();
    format!("camada={numero} largura={largura} altura={altura} ocupados={}\n", mapa.ocupados())
}
