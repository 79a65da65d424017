//! A prova de que os desafios chegam ao leitor completos e por fazer, e de que os casos separam as
//! respostas certas das erradas. Fica fora do `cargo test`, que tem de continuar verde enquanto o
//! leitor os resolve.

use std::error::Error;

use cap12_mapa::cli::{self, Saida};
use tutor::curso::exercicio::{Exercicio, em_passos};
use tutor::{ler, raiz};

use crate::ajuda::solucao::solucao;
use crate::conferencia;
use crate::estado::Estado;
use crate::{ensaio, jogar};

const DIFICULDADES: [&str; 4] = ["(fácil)", "(médio)", "(difícil)", "(chefe)"];
const TECLAS: [&str; 2] = ["--teclas", "dd..ss..z"];

pub fn auditar(exercicios: &[&Exercicio]) -> Saida {
    let estados = conferencia::conferir(exercicios)?;
    let mut faltas = Vec::new();
    for (exercicio, estado) in exercicios.iter().zip(&estados) {
        let exigencias = [do_esqueleto(exercicio, estado)?, das_cenas(exercicio)?].concat();
        for (cumprida, falta) in exigencias {
            if !cumprida {
                faltas.push(format!("{}: {falta}", exercicio.numero));
            }
        }
    }
    let (ensaiadas, mal_julgadas) = ensaio::ensaiar(exercicios)?;
    faltas.extend(mal_julgadas);
    if !faltas.is_empty() {
        return Err(faltas.join("\n").into());
    }
    cli::imprimir(format!(
        "Tudo completo, nenhum esqueleto passa em caso algum, e todo ensaio tem o veredito certo \
         (arquivos: {}; ensaios: {ensaiadas}).\n",
        exercicios.len()
    ))
}

/// De cada exigência, se ela foi cumprida, e o que dizer se não foi.
type Exigencias = Result<Vec<(bool, &'static str)>, Box<dyn Error>>;

fn do_esqueleto(exercicio: &Exercicio, estado: &Estado) -> Exigencias {
    let esqueleto = ler(&exercicio.arquivo())?;
    let partes = &exercicio.partes;
    Ok(vec![
        (estado.esta_intacto(), "todo caso deve parar num todo!() do esqueleto"),
        (estado.vereditos().len() == partes.len(), "cada passo deve ter casos e dicas"),
        (
            exercicio.esqueleto()? == esqueleto,
            "o arquivo do leitor deve ser igual a esqueleto.txt; rode recomecar",
        ),
        (esqueleto.contains(&exercicio.titulo), "o enunciado deve ter o título de dicas.txt"),
        (
            DIFICULDADES.iter().any(|nivel| exercicio.titulo.ends_with(nivel)),
            "o título deve acabar na dificuldade",
        ),
        (esqueleto.contains(&exercicio.comando()), "o enunciado deve ter o comando que o confere"),
        (
            exercicio.eh_construcao() || esqueleto.contains("Você vai usar"),
            "o enunciado deve ter a lista \"Você vai usar\"",
        ),
        (raiz().join(exercicio.nos_casos("ensaios.txt")).exists(), "deve haver ensaios.txt"),
        (
            partes.iter().all(|parte| (2..=3).contains(&parte.dicas.len())),
            "deve haver duas ou três dicas",
        ),
        (
            exercicio.eh_programa()
                || (tem_os_passos(exercicio, &esqueleto)
                    && tem_os_passos(exercicio, &ler(&exercicio.solucao)?)),
            "o esqueleto e a solução devem ter os passos de dicas.txt",
        ),
    ])
}

/// Se o texto tem todos os passos da construção, cada um aberto pelo seu título.
fn tem_os_passos(exercicio: &Exercicio, texto: &str) -> bool {
    if !exercicio.eh_construcao() {
        return true;
    }
    let trechos = em_passos(texto);
    for (parte, trecho) in exercicio.partes.iter().zip(&trechos[1..]) {
        let primeira_linha = trecho.lines().next().unwrap_or_default();
        if !primeira_linha.contains(&parte.titulo) {
            return false;
        }
    }
    trechos.len() == exercicio.partes.len() + 1
}

fn das_cenas(exercicio: &Exercicio) -> Exigencias {
    let mut exigencias = Vec::new();
    for passo in 1..=exercicio.partes.len() {
        if exercicio.eh_programa() {
            let explicado = solucao(exercicio, Some(passo))?.contains("\n+ ");
            exigencias.push((explicado, "cada passo deve ter uma explicação, e linhas novas"));
            continue;
        }
        let passo = if exercicio.eh_construcao() { Some(passo) } else { None };
        let abrir = |com_solucao| -> Result<String, Box<dyn Error>> {
            let saida =
                jogar::comando_da_cena(exercicio, passo, com_solucao)?.args(TECLAS).output()?;
            Ok(String::from_utf8([saida.stdout, saida.stderr].concat())?)
        };
        let nossa = abrir(true)?;
        exigencias.extend([
            (
                nossa.contains("ajuda") && !nossa.contains("O seu código"),
                "a solução deve estar no alvo solucoes, e a cena deve rodar com ela",
            ),
            (abrir(false)?.contains("todo!()"), "a cena deve chamar o código do leitor"),
        ]);
    }
    Ok(exigencias)
}
