//! O módulo do site: os seis programas, escolhidos pelo nome do crate.

use std::process::ExitCode;

use cap12_mapa::cli::{self, Opcoes, OpcoesDeMapa, Saida};
use cap12_mapa::demo::{Demo, Moldura};
use cap12_mapa::pagina::{Entrega, navegador};
use clap::Parser;
use tilemaps_camera::leitura::OpcoesDeTilemap;

navegador::abrir_com!(main);

#[derive(Parser)]
struct Comuns {
    #[command(flatten)]
    mapas: OpcoesDeMapa,
    #[command(flatten)]
    opcoes: Opcoes,
}

#[derive(Parser)]
struct ComPassos {
    /// Mostra os algoritmos um passo de cada vez
    #[arg(long)]
    passos: bool,
    #[command(flatten)]
    comuns: Comuns,
}

#[derive(Parser)]
struct DeTilemap {
    #[command(flatten)]
    mapas: OpcoesDeTilemap,
    #[command(flatten)]
    opcoes: Opcoes,
}

fn main() -> ExitCode {
    let argumentos = navegador().map(|navegador| navegador.argumentos()).unwrap_or_default();
    match argumentos.first().map_or("", String::as_str) {
        "cap12_mapa" => cli::principal(cap12),
        "cap19_campo_visao" => cli::principal(cap19),
        "cap34_strategy_command" => cli::principal(cap34),
        "cap36_maquina_estados" => cli::principal(cap36),
        "tilemaps_camera" => cli::principal(tilemaps),
        _ => jogo_final::Receita::original().executar(),
    }
}

fn emoldurar(demo: impl Demo + 'static) -> Entrega {
    Entrega::new("", Moldura::new(demo))
}

fn cap12(ComPassos { passos, comuns: Comuns { mapas, opcoes } }: ComPassos) -> Saida {
    use cap12_mapa::demo::{demonstracao, passo_a_passo};
    opcoes.entregar(match passos {
        true => emoldurar(passo_a_passo(mapas.planta()?, opcoes.semente())),
        false => emoldurar(demonstracao(mapas.planta()?, opcoes.semente())),
    })
}

fn cap19(ComPassos { passos, comuns: Comuns { mapas, opcoes } }: ComPassos) -> Saida {
    use cap19_campo_visao::demo::{demonstracao, passo_a_passo};
    opcoes.entregar(match passos {
        true => emoldurar(passo_a_passo(mapas.planta()?)),
        false => emoldurar(demonstracao(mapas.planta()?, opcoes.semente())),
    })
}

fn cap34(Comuns { mapas, opcoes }: Comuns) -> Saida {
    use cap34_strategy_command::demo::demonstracao;
    opcoes.entregar(emoldurar(demonstracao(mapas.planta()?, opcoes.semente())))
}

fn cap36(Comuns { mapas, opcoes }: Comuns) -> Saida {
    use cap36_maquina_estados::demo::demonstracao;
    opcoes.entregar(emoldurar(demonstracao(mapas.planta()?, opcoes.semente())))
}

fn tilemaps(DeTilemap { mapas, opcoes }: DeTilemap) -> Saida {
    let voo = tilemaps_camera::demo::demonstracao(mapas.camadas()?, opcoes.semente());
    opcoes.entregar(Entrega { se_mexe_sozinho: true, ..emoldurar(voo) })
}
