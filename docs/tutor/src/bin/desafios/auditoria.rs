//! A prova de que os desafios saem da fábrica inteiros e por fazer. Fica fora do `cargo test`, que
//! tem de continuar verde enquanto o leitor os resolve.

use std::error::Error;
use std::fs;

use cap12_mapa::cli::{self, Saida};
use tutor::Veredito;

use crate::catalogo::{Catalogo, Exercicio, raiz};
use crate::oficina::{self, Estado};

const TOTAL: usize = 34;
const DIFICULDADES: [&str; 4] = ["(fácil)", "(médio)", "(difícil)", "(chefe)"];

pub fn auditar(catalogo: &Catalogo) -> Saida {
    let estados = oficina::conferir(&catalogo.0.iter().collect::<Vec<_>>())?;
    let mut faltas = Vec::new();
    for (exercicio, estado) in catalogo.0.iter().zip(&estados) {
        faltas.extend(
            faltas_de(exercicio, estado)?
                .iter()
                .map(|falta| format!("{}: {falta}", exercicio.numero)),
        );
    }
    if estados.len() != TOTAL {
        faltas.push(format!("há {} desafios, e não {TOTAL}", estados.len()));
    }
    if !faltas.is_empty() {
        return Err(faltas.join("\n").into());
    }
    cli::imprimir(format!(
        "Os {TOTAL} desafios estão completos, e nenhum esqueleto passa em caso algum.\n"
    ))
}

fn faltas_de(exercicio: &Exercicio, estado: &Estado) -> Result<Vec<&'static str>, Box<dyn Error>> {
    let esqueleto = fs::read_to_string(raiz().join(exercicio.arquivo()))?;
    let teclas = ["--teclas", "dd..ss..z"];
    let nossa = oficina::cena(exercicio, true)?.args(teclas).output()?;
    let do_leitor = oficina::cena(exercicio, false)?.args(teclas).output()?;
    let exigencias = [
        (
            matches!(estado, Ok(Veredito::PorFazer { feitos: 0, total: 2.., .. })),
            "todo caso deve parar num todo!() do esqueleto",
        ),
        (esqueleto.contains(&exercicio.titulo), "o enunciado deve ter o título de dicas.txt"),
        (
            DIFICULDADES.iter().any(|nivel| exercicio.titulo.ends_with(nivel)),
            "o título deve acabar na dificuldade",
        ),
        (esqueleto.contains(&exercicio.comando()), "o enunciado deve ter o comando que o confere"),
        ((2..=3).contains(&exercicio.dicas.len()), "deve haver duas ou três dicas"),
        (raiz().join(exercicio.solucao()).is_file(), "a solução deve estar na tabela de mod.rs"),
        (
            nossa.status.success(),
            "a solução deve estar no alvo solucoes, e a cena deve rodar com ela",
        ),
        (
            String::from_utf8_lossy(&do_leitor.stderr).contains("todo!()"),
            "a cena deve chamar o código do leitor",
        ),
    ];
    Ok(exigencias.into_iter().filter(|(cumprida, _)| !cumprida).map(|(_, falta)| falta).collect())
}
