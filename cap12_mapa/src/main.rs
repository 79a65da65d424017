//! A demonstração do capítulo 12 e as consultas sobre mapas.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;

use cap12_mapa::caminhos::{a_estrela, a_estrela_com_diagonais, comprimento};
use cap12_mapa::cli::{self, Opcoes, OpcoesDeMapa, Saida};
use cap12_mapa::demo::{Moldura, demonstracao, passo_a_passo};
use cap12_mapa::{ErroDeValor, Gerador, MapaMasmorra, Planta, Pos, Sorte, Tamanho, Tile};
use clap::{Parser, Subcommand};

/// Capítulo 12: ande por mapas gerados e veja o caminho até a escada.
#[derive(Parser)]
#[command(version)]
struct Argumentos {
    #[command(subcommand)]
    consulta: Option<Consulta>,
    /// Mostra o A*, o campo de distâncias e o gerador de salas, um passo de cada vez
    #[arg(long)]
    passos: bool,
    #[command(flatten)]
    mapas: OpcoesDeMapa,
    #[command(flatten)]
    opcoes: Opcoes,
}

#[derive(Subcommand)]
enum Consulta {
    /// Mede um mapa
    Info {
        /// Um mapa de texto ou Moving AI
        arquivo: PathBuf,
    },
    /// Gera um mapa, na forma que --mapa lê
    Gerar {
        /// salas, caverna ou passeio
        gerador: Gerador,
        /// Largura e altura (padrão: 80x45)
        #[arg(long, value_name = "LxA", default_value = "80x45", value_parser = dimensoes)]
        dimensoes: Tamanho,
    },
    /// Desenha o caminho mais curto entre duas casas
    Caminho {
        /// Um mapa de texto ou Moving AI
        arquivo: PathBuf,
        /// A partida, como X,Y, contando de 0
        #[arg(allow_hyphen_values = true)]
        origem: Pos,
        /// A chegada, como X,Y
        #[arg(allow_hyphen_values = true)]
        destino: Pos,
        /// Permite diagonais, que custam raiz de 2 e não cortam quinas
        #[arg(long)]
        diagonais: bool,
    },
}

fn main() -> ExitCode {
    cli::principal(|Argumentos { consulta, passos, mapas, opcoes }| match consulta {
        None if passos => {
            opcoes.executar(&mut Moldura::new(passo_a_passo(mapas.planta()?, opcoes.semente())))
        }
        None => opcoes.executar(&mut Moldura::new(demonstracao(mapas.planta()?, opcoes.semente()))),
        Some(Consulta::Info { arquivo }) => {
            let mapa = mapas.ler(&arquivo)?.mapa;
            let largura = mapa.largura();
            let altura = mapa.altura();
            let passaveis = mapa.passaveis().count();
            cli::imprimir(format!("largura={largura} altura={altura} passaveis={passaveis}\n"))
        }
        Some(Consulta::Gerar { gerador, dimensoes }) => {
            cli::imprimir(gerador.gerar(dimensoes, &mut Sorte::new(opcoes.semente())))
        }
        Some(Consulta::Caminho { arquivo, origem, destino, diagonais }) => {
            mostrar_caminho(mapas.ler(&arquivo)?, origem, destino, diagonais)
        }
    })
}

fn dimensoes(texto: &str) -> Result<Tamanho, ErroDeValor> {
    let tamanho: Tamanho = texto.parse()?;
    if tamanho.largura.min(tamanho.altura) < Gerador::LADO_MINIMO {
        let queixa = format!("um mapa gerado tem ao menos {} casas de lado", Gerador::LADO_MINIMO);
        return Err(ErroDeValor::new(queixa));
    }
    Ok(tamanho)
}

fn mostrar_caminho(planta: Planta, origem: Pos, destino: Pos, diagonais: bool) -> Saida {
    let Planta { mapa: terra, agua, .. } = &planta;
    let mut mapa = terra.clone();
    if agua.contains(&origem) {
        cli::avisar("a partida fica na água, e por isso só a água conta como chão");
        mapa = MapaMasmorra::new(terra.largura(), terra.altura(), Tile::Parede);
        agua.iter().for_each(|&pos| mapa.definir_tile(pos, Tile::Chao));
    }
    let mapa = &mapa;
    for ponta in [origem, destino] {
        cli::exigir_no_mapa(mapa, ponta)?;
        if !mapa.eh_passavel(ponta) {
            let nome = if agua.contains(&ponta) { "água" } else { terra.tile_em(ponta).nome() };
            cli::avisar(format!("em {ponta} há {nome}"));
        }
    }
    let caminho = if diagonais {
        a_estrela_com_diagonais(mapa, origem, destino)
    } else {
        a_estrela(mapa, origem, destino, |_| true)
    };
    let Some(caminho) = caminho else {
        return cli::imprimir("sem caminho\n").and(Ok(ExitCode::FAILURE));
    };
    let pisadas: HashSet<&Pos> = caminho.iter().collect();
    let desenho = mapa.area().desenho(|pos| match pos {
        _ if pos == origem => '@',
        _ if pisadas.contains(&pos) => '*',
        _ => mapa.tile_em(pos).glifo(),
    });
    cli::imprimir(format!("{desenho}custo={:.3}\n", comprimento(origem, &caminho)))
}
