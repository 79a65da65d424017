//! De uma linha de comando a um programa aberto. As opções são as dos programas de terminal.

use std::error::Error;
use std::path::PathBuf;

use cap12_mapa::cli::{Opcoes, OpcoesDeMapa};
use cap12_mapa::demo::{Demo, Moldura};
use cap12_mapa::terminal::Aplicativo;
use clap::{Args, Parser, Subcommand};
use jogo_final::{CATALOGO, Cofre, Jogo, OpcoesDoJogo};
use tilemaps_camera::leitura::OpcoesDeTilemap;

use crate::armazem::Navegador;

#[derive(Parser)]
pub struct Argumentos {
    #[command(subcommand)]
    pub programa: Crate,
}

#[derive(Args)]
pub struct Comuns {
    #[command(flatten)]
    mapas: OpcoesDeMapa,
    #[command(flatten)]
    opcoes: Opcoes,
}

#[derive(Args)]
pub struct ComPassos {
    /// Mostra os algoritmos um passo de cada vez
    #[arg(long)]
    passos: bool,
    #[command(flatten)]
    comuns: Comuns,
}

#[derive(Subcommand)]
#[command(rename_all = "snake_case")]
pub enum Crate {
    Cap12Mapa(ComPassos),
    Cap19CampoVisao(ComPassos),
    Cap34StrategyCommand(Comuns),
    Cap36MaquinaEstados(Comuns),
    TilemapsCamera {
        #[command(flatten)]
        mapas: OpcoesDeTilemap,
        #[command(flatten)]
        opcoes: Opcoes,
    },
    JogoFinal {
        #[command(flatten)]
        jogo: OpcoesDoJogo,
        #[command(flatten)]
        comuns: Comuns,
    },
}

pub enum Aberto {
    Demo(Moldura<Box<dyn Demo>>),
    Jogo(Box<Jogo>),
}

impl Aberto {
    pub fn aplicativo(&mut self) -> &mut dyn Aplicativo {
        match self {
            Self::Demo(demo) => demo,
            Self::Jogo(jogo) => jogo.as_mut(),
        }
    }
}

fn demo(demo: impl Demo + 'static) -> Aberto {
    Aberto::Demo(Moldura::new(Box::new(demo)))
}

impl Crate {
    pub fn abrir(self, salva: bool) -> Result<(Aberto, Opcoes), Box<dyn Error>> {
        Ok(match self {
            Self::Cap12Mapa(ComPassos { passos, comuns: Comuns { mapas, opcoes } }) => {
                use cap12_mapa::demo::{demonstracao, passo_a_passo};
                let (planta, semente) = (mapas.planta()?, opcoes.semente());
                match passos {
                    true => (demo(passo_a_passo(planta, semente)), opcoes),
                    false => (demo(demonstracao(planta, semente)), opcoes),
                }
            }
            Self::Cap19CampoVisao(ComPassos { passos, comuns: Comuns { mapas, opcoes } }) => {
                use cap19_campo_visao::demo::{demonstracao, passo_a_passo};
                match passos {
                    true => (demo(passo_a_passo(mapas.planta()?)), opcoes),
                    false => (demo(demonstracao(mapas.planta()?, opcoes.semente())), opcoes),
                }
            }
            Self::Cap34StrategyCommand(Comuns { mapas, opcoes }) => {
                use cap34_strategy_command::demo::demonstracao;
                (demo(demonstracao(mapas.planta()?, opcoes.semente())), opcoes)
            }
            Self::Cap36MaquinaEstados(Comuns { mapas, opcoes }) => {
                use cap36_maquina_estados::demo::demonstracao;
                (demo(demonstracao(mapas.planta()?, opcoes.semente())), opcoes)
            }
            Self::TilemapsCamera { mapas, opcoes } => {
                use tilemaps_camera::demo::demonstracao;
                (demo(demonstracao(mapas.camadas()?, opcoes.semente())), opcoes)
            }
            Self::JogoFinal { jogo, comuns: Comuns { mapas, opcoes } } => {
                let cofre = Cofre::no_armazem(Navegador, PathBuf::from("masmorra_ascii"));
                let jogo = jogo.abrir(&CATALOGO, jogo.preparo(&opcoes, &mapas)?, cofre, salva)?;
                (Aberto::Jogo(Box::new(jogo)), opcoes)
            }
        })
    }
}
