//! `cargo desafios jogar`: abre a cena de um desafio.

use std::error::Error;
use std::process::Command;

use cap12_mapa::cli::Saida;
use tutor::compilacao::compilar;
use tutor::curso::exercicio::Exercicio;
use tutor::programa_do_leitor::NOSSO;
use tutor::{AVULSO, PEDIDO_DE_CENA, rodar_neste_terminal};

pub fn jogar(exercicio: &Exercicio, mut com_solucao: bool, mut opcoes: Vec<String>) -> Saida {
    // Depois do primeiro argumento que é da cena, o clap já não reconhece os nossos.
    if opcoes.iter().any(|opcao| opcao == "--solucao") {
        com_solucao = true;
        opcoes.retain(|opcao| opcao != "--solucao");
    }
    let passo = opcoes.first().and_then(|primeira| primeira.parse().ok());
    if passo.is_some() {
        opcoes.remove(0);
    }
    let mut comando = comando_da_cena(exercicio, passo, com_solucao)?;
    Ok(rodar_neste_terminal(comando.args(opcoes))?)
}

/// O comando que abre a cena do exercício, ou a cena de um passo.
pub fn comando_da_cena(
    exercicio: &Exercicio,
    passo: Option<usize>,
    com_solucao: bool,
) -> Result<Command, Box<dyn Error>> {
    let pedido = match passo {
        Some(passo) => &exercicio.passo(passo)?.numero,
        None => exercicio.numero,
    };
    let alvo = if com_solucao && !exercicio.eh_programa() { "solucoes" } else { &exercicio.alvo };
    let compilados = compilar(&[(exercicio.capitulo, alvo)])?;
    let executavel = compilados
        .resultado(alvo)?
        .map_err(|erros| format!("o desafio {} não compila:\n\n{erros}", exercicio.numero))?;
    let mut comando = Command::new(executavel);
    comando.env(PEDIDO_DE_CENA, pedido);
    if com_solucao {
        comando.env(AVULSO, NOSSO);
    }
    Ok(comando)
}
