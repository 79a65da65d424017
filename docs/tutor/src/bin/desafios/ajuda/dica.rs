//! `cargo desafios dica`: uma dica a mais a cada pedido.

use std::{env, fs};

use tutor::curso::exercicio::{Exercicio, Parte};

use super::{Texto, escolher_passo};

/// Numa construção, os `numeros` são o passo e a dica; num exercício, só a dica.
pub fn dica(exercicio: &Exercicio, numeros: &[usize]) -> Texto {
    if exercicio.eh_construcao() {
        let passo = escolher_passo(exercicio, numeros.first().copied(), "dica")?;
        return dicas_de(exercicio.passo(passo)?, numeros.get(1).copied());
    }
    if numeros.len() > 1 {
        return Err(format!("o desafio {} não se divide em passos", exercicio.numero).into());
    }
    dicas_de(&exercicio.partes[0], numeros.first().copied())
}

/// A dica pedida ou, sem pedido, as já vistas e mais uma.
pub fn dicas_de(parte: &Parte, pedida: Option<usize>) -> Texto {
    let numero = &parte.numero;
    let total = parte.dicas.len();
    let mostradas = match pedida {
        Some(pedida) if (1..=total).contains(&pedida) => pedida..=pedida,
        Some(_) => return Err(format!("{numero} tem as dicas de 1 a {total}").into()),
        None => 1..=contar_pedido(parte),
    };
    let ultima = *mostradas.end();
    let mut texto = format!("{numero} {}\n", parte.titulo);
    for vez in mostradas {
        texto += &format!("\nDica {vez} de {total}:\n{}\n", parte.dicas[vez - 1]);
    }
    Ok(if ultima < total {
        format!("{texto}\nPara mais uma: cargo desafios dica {numero}\n")
    } else {
        format!("{texto}\nNão há mais dicas. Para ver a solução: cargo desafios solucao {numero}\n")
    })
}

/// Quantas dicas o leitor já pediu, com esta. A conta fica em `target/`; perdê-la não faz mal.
fn contar_pedido(parte: &Parte) -> usize {
    let arquivo =
        env::current_exe().unwrap_or_default().with_file_name(format!("{}.dicas", parte.numero));
    let vistas: usize =
        fs::read_to_string(&arquivo).ok().and_then(|texto| texto.parse().ok()).unwrap_or(0);
    let pedidas = vistas.saturating_add(1).min(parte.dicas.len());
    let _ = fs::write(arquivo, pedidas.to_string());
    pedidas
}
