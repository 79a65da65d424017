//! As dicas, uma de cada vez. São texto puro: servem mesmo quando a resposta não compila.

use std::{env, fs};

use cap12_mapa::cli::{self, Saida};

use crate::catalogo::Exercicio;

pub fn mostrar(exercicio: &Exercicio, pedida: Option<usize>) -> Saida {
    let (numero, total) = (&exercicio.numero, exercicio.dicas.len());
    let (primeira, ultima) = match pedida {
        Some(pedida) if (1..=total).contains(&pedida) => (pedida, pedida),
        Some(_) => return Err(format!("o desafio {numero} tem as dicas de 1 a {total}").into()),
        None => (1, contar_pedido(exercicio)),
    };
    let mut texto = format!("{numero} {}\n", exercicio.titulo);
    for vez in primeira..=ultima {
        texto += &format!("\nDica {vez} de {total}:\n{}\n", exercicio.dicas[vez - 1]);
    }
    texto += &if ultima < total {
        format!("\nPara mais uma: cargo desafios dica {numero}\n")
    } else {
        format!("\nNão há mais dicas. A nossa solução está em {}\n", exercicio.solucao().display())
    };
    cli::imprimir(texto)
}

/// Quantas dicas o leitor já pediu, com esta. A conta fica em `target/`; perdê-la não faz mal.
fn contar_pedido(exercicio: &Exercicio) -> usize {
    let arquivo =
        env::current_exe().unwrap_or_default().with_file_name(format!("{}.dicas", exercicio.alvo));
    let vistas: usize =
        fs::read_to_string(&arquivo).ok().and_then(|texto| texto.parse().ok()).unwrap_or(0);
    let pedidas = vistas.saturating_add(1).min(exercicio.dicas.len());
    let _ = fs::write(arquivo, pedidas.to_string());
    pedidas
}
