//! Como um executável de teste abre uma cena, a pedido do `cargo desafios jogar`.

use std::process::{self, ExitCode};
use std::{env, panic};

use cap12_mapa::cli::{self, Opcoes, Saida};
use cap12_mapa::demo::Moldura;
use clap::Parser;

use super::abas::AbasDosPassos;
use crate::Desafio;
use crate::conferencia::panico::Panico;

/// Com um exercício (`34.1`), uma construção (`sombras`) ou um passo (`sombras 4`) nesta variável
/// de ambiente, o executável abre a cena dele.
pub const PEDIDO_DE_CENA: &str = "TUTOR_CENA";

/// A cena de um desafio.
#[derive(Parser)]
#[command(version)]
struct Argumentos {
    #[command(flatten)]
    opcoes: Opcoes,
}

/// Se pediram uma cena a este processo, abre a cena e devolve o código de saída.
pub fn atender_pedido_de_cena(desafios: &[Desafio]) -> Option<ExitCode> {
    let pedido = env::var(PEDIDO_DE_CENA).ok()?;
    Some(cli::principal(|Argumentos { opcoes }| abrir(desafios, &pedido, opcoes)))
}

fn abrir(desafios: &[Desafio], pedido: &str, opcoes: Opcoes) -> Saida {
    let construcao = pedido.split(' ').next();
    let mut passos = desafios.to_vec();
    passos.retain(|passo| passo.construcao() == construcao);
    if !passos.is_empty() {
        let abas = AbasDosPassos::new(passos, pedido, opcoes.semente());
        return opcoes.executar(&mut Moldura::new(abas));
    }
    let Some(exercicio) = desafios.iter().find(|desafio| desafio.numero == pedido) else {
        return Err("este executável não tem a cena pedida".into());
    };
    explicar_o_que_falta(exercicio.numero);
    let cena = (exercicio.cena)(opcoes.semente());
    opcoes.executar(&mut Moldura::new(cena))
}

/// A cena de um exercício não tem o que mostrar sem a resposta inteira: num `todo!()`, ela acaba.
fn explicar_o_que_falta(numero: &'static str) {
    let gancho_anterior = panic::take_hook();
    panic::set_hook(Box::new(move |panico| {
        let Panico::PorFazer(lugar) = Panico::new(panico) else {
            gancho_anterior(panico);
            return;
        };
        cli::avisar(format!("A cena chegou a um todo!() em {lugar}."));
        cli::avisar(format!(
            "Escreva essa parte, ou veja a nossa com: cargo desafios jogar {numero} --solucao"
        ));
        process::exit(1);
    }));
}
