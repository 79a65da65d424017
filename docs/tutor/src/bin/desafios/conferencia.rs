//! Compila os arquivos do leitor, e pergunta a cada executável como o seu arquivo está.

use std::io;
use std::path::Path;
use std::process::Command;

use tutor::Veredito;
use tutor::compilacao::compilar_exercicios;
use tutor::compilacao::versao::Versao;
use tutor::curso::exercicio::Exercicio;

use crate::estado::Estado;

/// O estado de cada exercício, na mesma ordem.
pub fn conferir(exercicios: &[&Exercicio]) -> io::Result<Vec<Estado>> {
    let compilados = compilar_exercicios(exercicios)?;

    let mut estados = Vec::new();
    for exercicio in exercicios {
        match compilados.resultado(&exercicio.alvo)? {
            Ok(executavel) => estados.push(lembrar_ou_pedir(exercicio, &executavel)?),
            Err(erros) => estados.push(Estado { relatorio: Err(erros) }),
        }
    }
    Ok(estados)
}

pub fn conferir_um(exercicio: &Exercicio) -> io::Result<Estado> {
    Ok(conferir(&[exercicio])?.remove(0))
}

/// Como [`conferir`], mas um arquivo em que ninguém mexeu está por fazer, e nem é compilado.
pub fn conferir_os_mexidos<'a>(
    exercicios: impl IntoIterator<Item = &'a Exercicio>,
) -> io::Result<Vec<Estado>> {
    let por_fazer = Veredito::PorFazer { feitos: 0, total: 0, falta: String::new() };
    let mut estados = Vec::new();
    let mut mexidos = Vec::new();
    let mut indices_dos_mexidos = Vec::new();
    for (indice, exercicio) in exercicios.into_iter().enumerate() {
        estados.push(Estado::com(vec![por_fazer.clone(); exercicio.partes.len()]));
        if exercicio.foi_mexido() {
            mexidos.push(exercicio);
            indices_dos_mexidos.push(indice);
        }
    }
    for (indice, estado) in indices_dos_mexidos.into_iter().zip(conferir(&mexidos)?) {
        estados[indice] = estado;
    }
    Ok(estados)
}

/// Um arquivo que passou só é conferido de novo quando ele ou o executável mudam.
fn lembrar_ou_pedir(exercicio: &Exercicio, executavel: &Path) -> io::Result<Estado> {
    let anotacao = executavel.with_extension("passou");
    let no_disco = Versao::no_disco(exercicio, executavel)?;
    if let Some(aprovada) = Versao::anotada_em(&anotacao)
        && aprovada == no_disco
    {
        return Ok(Estado::com(vec![Veredito::Resolvido; exercicio.partes.len()]));
    }
    let estado = Estado::pedir(&mut Command::new(executavel))?;
    if exercicio.eh_programa() && estado.relatorio.is_ok() {
        estado.anotar_o_passo_do_jogo();
    }
    if estado.esta_resolvido() && estado.testes_que_falham().is_empty() {
        // Sem a anotação, a próxima conferência só demora mais.
        let _ = no_disco.anotar_em(&anotacao);
    }
    Ok(estado)
}
