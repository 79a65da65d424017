//! A cena de um desafio: uma demonstração rodando o código que está sendo conferido.

use std::env;
use std::panic;
use std::process::{self, ExitCode};

use cap12_mapa::cli::{self, Opcoes};
use cap12_mapa::demo::{Demo, Moldura};
use cap12_mapa::terminal::Aplicativo;
use clap::Parser;

use crate::caso::{eh_por_fazer, mensagem_de};
use crate::{Desafio, encurtar};

/// Com o número de um desafio nesta variável de ambiente, o executável abre a cena dele.
pub const PEDIDO_DE_CENA: &str = "TUTOR_CENA";

/// Uma cena pronta para ser jogada.
pub type Cena = Box<dyn Aplicativo>;

/// Põe a demonstração na moldura de sempre.
pub fn cena(demo: impl Demo + 'static) -> Cena {
    Box::new(Moldura::new(demo))
}

/// A cena de um desafio.
#[derive(Parser)]
#[command(version)]
struct Argumentos {
    #[command(flatten)]
    opcoes: Opcoes,
}

pub(crate) fn atender_pedido_de_cena(desafios: &[Desafio]) -> Option<ExitCode> {
    let numero = env::var(PEDIDO_DE_CENA).ok()?;
    let desafio = desafios.iter().find(|desafio| desafio.numero == numero);
    let gancho = panic::take_hook();
    panic::set_hook(Box::new(move |panico| match panico.location() {
        Some(lugar) if eh_por_fazer(&mensagem_de(panico)) => {
            cli::avisar(format!("A cena chegou a um todo!() em {}.", encurtar(&lugar.to_string())));
            cli::avisar(format!(
                "Escreva essa parte, ou veja a nossa com: cargo desafios jogar {numero} --solucao"
            ));
            process::exit(1);
        }
        _ => gancho(panico),
    }));
    Some(cli::principal(|Argumentos { opcoes }| {
        let desafio = desafio.ok_or("este executável não tem a cena pedida")?;
        opcoes.executar((desafio.cena)(opcoes.semente()).as_mut())
    }))
}
