//! O jogo, e o comando que o põe a jogar sozinho.

use std::path::PathBuf;
use std::process::ExitCode;

use cap12_mapa::cli::{self, Opcoes, OpcoesDeMapa, Saida};
use cap12_mapa::texto;
use clap::{Parser, Subcommand};
use jogo_final::*;

/// Masmorra ASCII: desça cinco andares e derrote o Rei da Masmorra.
#[derive(Parser)]
#[command(version)]
struct Argumentos {
    #[command(subcommand)]
    comando: Option<Comando>,
    /// Começa uma partida sem passar pelos menus; a que estava salva é posta de lado
    #[arg(long)]
    novo: bool,
    /// Continua a partida salva
    #[arg(long, conflicts_with = "novo")]
    continuar: bool,
    /// O nome do herói
    #[arg(long, value_name = "NOME")]
    nome: Option<String>,
    /// recruta, normal (padrão) ou veterano
    #[arg(long, value_name = "D", global = true)]
    dificuldade: Option<Dificuldade>,
    /// Desfazer e refazer à vontade, sem contar para os recordes
    #[arg(long)]
    treino: bool,
    /// Onde salvar (padrão: a pasta de dados do sistema; com --teclas, não salva)
    #[arg(long, value_name = "PASTA")]
    dados: Option<PathBuf>,
    #[command(flatten)]
    mapas: OpcoesDeMapa,
    #[command(flatten)]
    opcoes: Opcoes,
}

#[derive(Subcommand)]
enum Comando {
    /// Põe um robô a jogar, e imprime uma linha de JSON por partida
    Simular {
        /// Quantas partidas, com sementes seguidas (padrão: 100)
        #[arg(long, value_name = "N", default_value = "100")]
        partidas: u64,
        /// tatico (padrão) ou bruto
        #[arg(long, value_name = "NOME", default_value = "tatico")]
        robo: Robo,
    },
}

fn main() -> ExitCode {
    cli::principal(|argumentos: Argumentos| {
        let mut preparo = Preparo::new(argumentos.opcoes.semente());
        let nome =
            texto::sanear(&argumentos.nome.as_deref().unwrap_or_default().replace('\n', " "));
        if !nome.trim().is_empty() {
            preparo.nome = nome.trim().into();
        }
        preparo.dificuldade = argumentos.dificuldade.unwrap_or_default();
        preparo.treino = argumentos.treino;
        preparo.planta = argumentos.mapas.planta()?;
        match argumentos.comando {
            Some(Comando::Simular { partidas, robo }) => simular(preparo, partidas, robo),
            None => jogar(preparo, argumentos),
        }
    })
}

fn jogar(preparo: Preparo, Argumentos { novo, continuar, dados, opcoes, .. }: Argumentos) -> Saida {
    let salva = dados.is_some() || !opcoes.tem_roteiro();
    let pasta = dados
        .or_else(Cofre::pasta_padrao)
        .ok_or("este sistema não tem pasta de dados; indique uma com --dados")?;
    let mut cofre = Cofre::new(pasta);
    let salvada = continuar.then(|| cofre.carregar(&CATALOGO)).transpose();
    let salvada = salvada.map_err(|erro| format!("{}: {erro}", cofre.arquivo().display()))?;

    let mut jogo = Jogo::new(&CATALOGO, preparo, salva.then_some(cofre));
    jogo.animar(opcoes.em_tela_cheia());
    match salvada {
        Some(partida) => jogo.retomar(partida),
        None if novo => jogo.comecar(),
        None => {}
    }
    let saida = opcoes.executar(&mut jogo);
    match jogo.salvar() {
        Ok(true) if opcoes.em_tela_cheia() => {
            cli::avisar("Partida salva. Para voltar a ela, escolha Continuar.")
        }
        Ok(_) => {}
        Err(erro) => cli::avisar(format!("aviso: a partida não foi salva: {erro}")),
    }
    saida
}

fn simular(mut preparo: Preparo, partidas: u64, robo: Robo) -> Saida {
    let mut relatos = Vec::new();
    for feitas in 1..=partidas {
        let relato = robo.jogar(&mut Partida::new(&CATALOGO, preparo.clone()));
        cli::imprimir(serde_json::to_string(&relato)? + "\n")?;
        relatos.push(relato);
        preparo.semente = preparo.semente.wrapping_add(1);
        if feitas % 50 == 0 && feitas < partidas {
            cli::avisar(format!("{feitas} de {partidas} partidas"));
        }
    }
    cli::avisar(format!("robô {robo}, dificuldade {}: {}", preparo.dificuldade, resumir(&relatos)));
    Ok(ExitCode::SUCCESS)
}
