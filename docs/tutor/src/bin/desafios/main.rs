//! `cargo desafios`: a lista dos desafios, as dicas e as cenas.

mod auditoria;
mod catalogo;
mod dicas;
mod lista;
mod oficina;

use std::process::ExitCode;

use cap12_mapa::cli;
use clap::{Parser, Subcommand};

use catalogo::Catalogo;

/// Os desafios de Masmorra ASCII. Sem comando, mostra como está cada um.
#[derive(Parser)]
#[command(version, name = "cargo desafios", bin_name = "cargo desafios")]
struct Argumentos {
    #[command(subcommand)]
    comando: Option<Comando>,
}

#[derive(Subcommand)]
enum Comando {
    /// Mostra uma dica a mais a cada vez
    Dica {
        /// O número do desafio, como 34.1
        desafio: String,
        /// Mostra só a dica com este número
        dica: Option<usize>,
    },
    /// Abre a cena do desafio, rodando o seu código
    Jogar {
        /// O número do desafio, como 34.1
        desafio: String,
        /// Roda a nossa solução, em vez da sua
        #[arg(long)]
        solucao: bool,
        /// Opções para a cena, como --semente, --teclas e --ascii
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        opcoes: Vec<String>,
    },
    /// Confere um desafio de novo sempre que o arquivo dele é salvo
    Observar {
        /// Por qual começar (padrão: o primeiro que falta)
        desafio: Option<String>,
    },
    /// Para quem mantém o projeto: confere que os esqueletos estão intactos e completos
    Auditar,
}

fn main() -> ExitCode {
    cli::principal(|Argumentos { comando }| {
        let catalogo = Catalogo::ler()?;
        match comando {
            None => lista::mostrar(&catalogo),
            Some(Comando::Dica { desafio, dica }) => {
                dicas::mostrar(catalogo.achar(&desafio)?, dica)
            }
            Some(Comando::Jogar { desafio, solucao, mut opcoes }) => {
                let solucao =
                    solucao | (opcoes.extract_if(.., |opcao| opcao == "--solucao").count() > 0);
                let estado =
                    oficina::cena(catalogo.achar(&desafio)?, solucao)?.args(opcoes).status()?;
                Ok(estado.code().map_or(ExitCode::FAILURE, |codigo| ExitCode::from(codigo as u8)))
            }
            Some(Comando::Observar { desafio }) => lista::observar(
                &catalogo,
                desafio.map(|numero| catalogo.achar(&numero)).transpose()?,
            ),
            Some(Comando::Auditar) => auditoria::auditar(&catalogo),
        }
    })
}
