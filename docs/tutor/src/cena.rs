//! A cena de um desafio: uma demonstração rodando o código que está sendo conferido.

use std::process::{self, ExitCode};
use std::{env, panic};

use cap12_mapa::cli::{self, Opcoes};
use cap12_mapa::demo::Moldura;
use clap::Parser;

use crate::desafio::Desafio;
use crate::galeria::Galeria;
use crate::panico::Panico;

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

pub(crate) fn atender_pedido_de_cena(desafios: &[Desafio]) -> Option<ExitCode> {
    let pedido = env::var(PEDIDO_DE_CENA).ok()?;
    let construcao = pedido.split(' ').next();
    let passos: Vec<Desafio> =
        desafios.iter().copied().filter(|passo| passo.construcao() == construcao).collect();
    Some(cli::principal(|Argumentos { opcoes }| {
        if !passos.is_empty() {
            let galeria = Galeria::new(passos, &pedido, opcoes.semente());
            return opcoes.executar(&mut Moldura::new(galeria));
        }
        let exercicio = desafios.iter().find(|desafio| desafio.numero == pedido);
        let exercicio = exercicio.ok_or("este executável não tem a cena pedida")?;
        explicar_o_que_falta(exercicio.numero);
        opcoes.executar(&mut Moldura::new((exercicio.cena)(opcoes.semente())))
    }))
}

/// A cena de um exercício não tem o que mostrar sem a resposta inteira: num `todo!()`, ela acaba.
fn explicar_o_que_falta(numero: &'static str) {
    let gancho = panic::take_hook();
    panic::set_hook(Box::new(move |panico| {
        let Panico::PorFazer(lugar) = Panico::new(panico) else { return gancho(panico) };
        cli::avisar(format!("A cena chegou a um todo!() em {lugar}."));
        cli::avisar(format!(
            "Escreva essa parte, ou veja a nossa com: cargo desafios jogar {numero} --solucao"
        ));
        process::exit(1);
    }));
}
