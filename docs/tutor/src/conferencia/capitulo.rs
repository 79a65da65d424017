//! O alvo de teste `suas_respostas`, que dá um veredito a cada arquivo do leitor num capítulo.
//!
//! Se o `cargo test` compilasse ele mesmo os exercícios, um erro num deles pararia todos. Ele também
//! gastaria tempo com dezenas de arquivos em que ninguém mexeu. Por isso, quem os compila é este alvo.

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, io};

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::sanear;
use libtest_mimic::Trial;

use super::argumentos::{ArgumentosDosTestes, Desfecho};
use super::partes::nome_do_teste;
use super::relatorio::contar_que_nao_compila;
use crate::compilacao::compilar;
use crate::curso::catalogo::Catalogo;
use crate::curso::exercicio::Exercicio;
use crate::{NaoCompila, Relatorio, Veredito, rodar_neste_terminal};

/// O executável de um exercício ou, se o arquivo não compila, o que o compilador disse.
type Compilado = Result<PathBuf, NaoCompila>;

/// Confere os arquivos do leitor neste pacote. Cada arquivo é um teste.
pub fn conferir_capitulo(pacote: &str) -> ExitCode {
    match conferir(pacote) {
        Ok(saida) => saida,
        Err(erro) => {
            cli::avisar(erro);
            ExitCode::FAILURE
        }
    }
}

fn conferir(pacote: &str) -> Saida {
    let mut argumentos = ArgumentosDosTestes::ler();
    argumentos.manter_a_ordem();
    let mut exercicios = Catalogo::ler()?.exercicios;
    exercicios.retain(|exercicio| exercicio.capitulo == pacote);

    let escolhido = |exercicio: &Exercicio| argumentos.escolhe(&exercicio.alvo);
    if argumentos.tem_filtro() && !exercicios.iter().any(escolhido) {
        exercicios.retain(|exercicio| pode_ter_o_teste_pedido(exercicio, &argumentos));
        return passar_os_filtros_adiante(&exercicios);
    }
    exercicios.retain(escolhido);

    let mexidos = Vec::from_iter(exercicios.iter().filter(|exercicio| exercicio.foi_mexido()));
    let compilados = compilar_todos(&mexidos)?;
    let mut testes = Vec::new();
    for exercicio in &exercicios {
        let posicao = mexidos.iter().position(|mexido| mexido.alvo == exercicio.alvo);
        let compilado = posicao.map(|posicao| compilados[posicao].clone());
        testes.push(teste_do_arquivo(exercicio, compilado, &argumentos));
    }
    Ok(argumentos.rodar(testes))
}

fn compilar_todos(exercicios: &[&Exercicio]) -> io::Result<Vec<Compilado>> {
    if exercicios.is_empty() {
        return Ok(Vec::new());
    }
    let mut alvos = Vec::new();
    for exercicio in exercicios {
        alvos.push((exercicio.capitulo, exercicio.alvo.as_str()));
    }
    let compilados = compilar(&alvos)?;
    if !compilados.avisos.is_empty() {
        cli::avisar(&compilados.avisos);
    }
    exercicios.iter().map(|exercicio| compilados.resultado(&exercicio.alvo)).collect()
}

/// Um arquivo em que ninguém mexeu não é compilado, e chega aqui com `None`.
fn teste_do_arquivo(
    exercicio: &Exercicio,
    compilado: Option<Compilado>,
    argumentos: &ArgumentosDosTestes,
) -> Trial {
    let numero = exercicio.numero;
    let comando = exercicio.comando();
    let mostrar_o_impresso = argumentos.mostra_o_impresso();
    argumentos.teste(&exercicio.alvo, move || {
        let relatorio = match compilado {
            None => return Desfecho::PorFazer("por fazer".into()),
            Some(Err(erros)) => Ok(Err(erros)),
            Some(Ok(executavel)) => {
                let mut executavel = Command::new(executavel);
                executavel.args(mostrar_o_impresso.then_some("--nocapture"));
                Relatorio::pedir(&mut executavel)
            }
        };
        let desfecho = match relatorio {
            Ok(Ok(relatorio)) => resumir(&relatorio),
            Ok(Err(erros)) => Desfecho::Falhou(format!("O seu código não compila:\n\n{erros}")),
            Err(erro) => Desfecho::Falhou(format!("{erro}\n")),
        };
        let Desfecho::Falhou(queixa) = desfecho else { return desfecho };
        Desfecho::Falhou(format!(
            "{queixa}\nPara conferir só este: {comando}\nPara uma dica: cargo desafios dica {numero}"
        ))
    })
}

/// Dos vereditos das partes a um veredito só. Um passo herda os erros dos anteriores, e por isso só
/// a primeira falha é contada.
fn resumir(relatorio: &Relatorio) -> Desfecho {
    let mut resolvidas = 0;
    for veredito in &relatorio.vereditos {
        match veredito {
            Veredito::Falhando { queixas, .. } => return Desfecho::Falhou(queixas.clone()),
            Veredito::Resolvido => resolvidas += 1,
            Veredito::PorFazer { .. } => {}
        }
    }
    if let Some(queixa) = relatorio.testes_que_falham.first() {
        return Desfecho::Falhou(sanear(queixa));
    }
    match relatorio.vereditos.as_slice() {
        partes if partes.len() == resolvidas => Desfecho::Passou,
        [Veredito::PorFazer { feitos, total, .. }] => {
            Desfecho::PorFazer(format!("por fazer ({feitos} de {total})"))
        }
        passos => {
            Desfecho::PorFazer(format!("por fazer ({resolvidas} de {} passos)", passos.len()))
        }
    }
}

/// Um filtro que não escolhe nenhum arquivo pode estar pedindo um passo, ou um teste do leitor.
fn pode_ter_o_teste_pedido(exercicio: &Exercicio, argumentos: &ArgumentosDosTestes) -> bool {
    let mut passos = exercicio.partes.iter().map(|parte| nome_do_teste(&parte.numero));
    passos.any(|passo| argumentos.escolhe(&passo)) || exercicio.tem_testes_do_leitor()
}

/// Roda o executável de cada um destes exercícios, com a mesma linha de comando.
fn passar_os_filtros_adiante(exercicios: &[Exercicio]) -> Saida {
    if exercicios.is_empty() {
        return Ok(ArgumentosDosTestes::ler().rodar(Vec::new()));
    }
    let mut saida = ExitCode::SUCCESS;
    for compilado in compilar_todos(&Vec::from_iter(exercicios))? {
        let desta = match compilado {
            Ok(executavel) => {
                rodar_neste_terminal(Command::new(executavel).args(env::args_os().skip(1)))?
            }
            Err(erros) => contar_que_nao_compila(erros),
        };
        if desta != ExitCode::SUCCESS {
            saida = desta;
        }
    }
    Ok(saida)
}
