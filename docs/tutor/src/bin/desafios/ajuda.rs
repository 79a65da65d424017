//! O que se oferece a quem empacou: uma dica, a solução de um passo, ou um recomeço. É tudo texto
//! puro, e por isso serve mesmo quando a resposta não compila.

pub mod dica;
pub mod recomeco;
pub mod solucao;

use std::error::Error;

use tutor::Veredito;
use tutor::curso::PASSO_DA_PAGINA;
use tutor::curso::exercicio::{Exercicio, Parte};

use crate::conferencia;

/// O que um comando manda imprimir.
type Texto = Result<String, Box<dyn Error>>;

/// O passo que o leitor disse ou, se não disse, o primeiro que não passa.
fn escolher_passo(
    exercicio: &Exercicio,
    pedido: Option<usize>,
    comando: &str,
) -> Result<usize, Box<dyn Error>> {
    if let Some(passo) = pedido {
        exercicio.passo(passo)?; // recusa um passo que não existe
        return Ok(passo);
    }
    let estado = conferencia::conferir_um(exercicio)?;
    if let Some(indice) = estado.parte_da_vez(exercicio) {
        return Ok(indice + 1);
    }
    let motivo =
        if estado.relatorio.is_ok() { "todos os passos passam" } else { "o arquivo não compila" };
    let mut pergunta = format!("{motivo}; diga de qual passo se trata:");
    for Parte { numero, titulo, .. } in &exercicio.partes {
        pergunta += &format!("\n  cargo desafios {comando} {numero}    {titulo}");
    }
    Err(pergunta.into())
}

/// Os passos que o nosso código já tem, depois deste. O passo da página pode ser feito a qualquer hora.
/// Por isso, junto com ele vêm todos os passos até onde o leitor chegou.
fn passos_feitos(exercicio: &Exercicio, passo: usize) -> Result<Vec<usize>, Box<dyn Error>> {
    let mut feitos = exercicio.passos_ate(passo);
    if exercicio.eh_programa() && passo == PASSO_DA_PAGINA && exercicio.foi_mexido() {
        let estado = conferencia::conferir_um(exercicio)?;
        let resolvido = |veredito: &Veredito| *veredito == Veredito::Resolvido;
        let ultimo = match &estado.relatorio {
            Ok(relatorio) => relatorio.vereditos[..passo - 1].iter().rposition(resolvido),
            Err(_) => estado.parte_da_vez(exercicio).filter(|&parte| parte + 1 < passo),
        };
        feitos.extend(exercicio.passos_ate(ultimo.map_or(0, |indice| indice + 1)));
    }
    Ok(feitos)
}
