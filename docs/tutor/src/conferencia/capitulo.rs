//! O alvo de teste `suas_respostas`, que dá um veredito a cada arquivo do leitor num capítulo.
//!
//! Se o `cargo test` compilasse ele mesmo os exercícios, um erro num deles pararia todos. Ele também
//! gastaria tempo com dezenas de arquivos em que ninguém mexeu. Por isso, quem os compila é este alvo.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, io};

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::sanear;
use libtest_mimic::Trial;

use super::argumentos::{ArgumentosDosTestes, Desfecho};
use super::partes::nome_do_teste;
use super::relatorio::contar_que_nao_compila;
use crate::compilacao::compilar_exercicios;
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

    // Um filtro escolhe arquivos inteiros, mas pode pedir também um teste de dentro de um arquivo.
    let alvos = Vec::from_iter(exercicios.iter().map(|exercicio| exercicio.alvo.as_str()));
    let sobra_um_filtro = argumentos.algum_filtro_erra_todos(&alvos);
    let mut inteiros = Vec::new();
    let mut por_dentro = Vec::new();
    for exercicio in &exercicios {
        let pode_ser_do_leitor = sobra_um_filtro && exercicio.tem_testes_do_leitor();
        if argumentos.escolhe(&exercicio.alvo) {
            inteiros.push(exercicio);
        } else if pode_ser_do_leitor || escolhe_um_passo(&argumentos, exercicio) {
            por_dentro.push(exercicio);
        }
    }

    let saida_por_dentro = passar_os_filtros_adiante(&por_dentro)?;
    if inteiros.is_empty() && !por_dentro.is_empty() {
        return Ok(saida_por_dentro);
    }
    let saida = dar_os_vereditos(&inteiros, argumentos)?;
    Ok(if saida == ExitCode::SUCCESS { saida_por_dentro } else { saida })
}

fn dar_os_vereditos(exercicios: &[&Exercicio], argumentos: ArgumentosDosTestes) -> Saida {
    let mut mexidos = exercicios.to_vec();
    mexidos.retain(|exercicio| exercicio.foi_mexido());
    let mut compilados = compilar_todos(&mexidos)?;

    let mut testes = Vec::new();
    for exercicio in exercicios {
        let compilado = compilados.remove(exercicio.numero);
        testes.push(teste_do_arquivo(exercicio, compilado, &argumentos));
    }
    Ok(argumentos.rodar(testes))
}

/// O resultado de cada exercício, pelo número dele.
fn compilar_todos(exercicios: &[&Exercicio]) -> io::Result<BTreeMap<&'static str, Compilado>> {
    let mut resultados = BTreeMap::new();
    let compilados = compilar_exercicios(exercicios)?;
    if !compilados.avisos.is_empty() {
        cli::avisar(&compilados.avisos);
    }
    for exercicio in exercicios {
        resultados.insert(exercicio.numero, compilados.resultado(&exercicio.alvo)?);
    }
    Ok(resultados)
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

fn escolhe_um_passo(argumentos: &ArgumentosDosTestes, exercicio: &Exercicio) -> bool {
    let algum_passo =
        exercicio.partes.iter().any(|parte| argumentos.escolhe(&nome_do_teste(&parte.numero)));
    // Sem filtro, um arquivo só fica de fora por causa de um `--skip`, que vale também para os passos.
    argumentos.tem_filtro() && algum_passo
}

/// Roda o executável de cada um destes exercícios, com a mesma linha de comando.
fn passar_os_filtros_adiante(exercicios: &[&Exercicio]) -> Saida {
    let mut saida = ExitCode::SUCCESS;
    for compilado in compilar_todos(exercicios)?.into_values() {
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
