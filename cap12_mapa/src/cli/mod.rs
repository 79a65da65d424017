//! A linha de comando que os seis programas têm em comum.

mod opcoes;
mod portugues;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Command, Parser};

pub use opcoes::{Opcoes, OpcoesDeMapa};

use crate::terminal::Aplicativo;
use crate::texto::sanear;
use crate::{ErroDeValor, MapaMasmorra, Pos};

/// O resultado de um programa. O erro vira uma mensagem e o código de saída 1.
pub type Saida = Result<ExitCode, Box<dyn Error>>;

/// O `main` de todos os programas: lê os argumentos, chama `programa` e conta o que deu errado.
/// Uso incorreto sai com 2; entrada ruim, com 1.
pub fn principal<A: Parser>(programa: impl FnOnce(A) -> Saida) -> ExitCode {
    principal_de(A::command(), programa)
}

/// Como [`principal`], para um programa cuja descrição só se conhece durante a execução.
pub fn principal_com_descricao<A: Parser>(
    descricao: String,
    programa: impl FnOnce(A) -> Saida,
) -> ExitCode {
    principal_de(A::command().about(descricao), programa)
}

/// O `main` de um programa que só tem as [`Opcoes`] comuns, e que por isso não precisa do clap.
/// `criar` recebe a semente.
pub fn executar<A: Aplicativo>(criar: impl FnOnce(u64) -> A) -> ExitCode {
    #[derive(Parser)]
    struct Argumentos {
        #[command(flatten)]
        opcoes: Opcoes,
    }
    principal(|Argumentos { opcoes }| opcoes.executar(&mut criar(opcoes.semente())))
}

fn principal_de<A: Parser>(comando: Command, programa: impl FnOnce(A) -> Saida) -> ExitCode {
    let resultado = match portugues::analisar(comando) {
        Ok(argumentos) => programa(argumentos),
        Err(erro) if !erro.use_stderr() => imprimir(portugues::traduzir_ajuda(&erro)),
        Err(erro) => {
            avisar(format!("erro: {}", portugues::traduzir_erro(&erro)));
            avisar("Use --help para ver as opções.");
            return ExitCode::from(2);
        }
    };
    resultado.unwrap_or_else(|erro| {
        // Quem lia a saída (um `| head`, por exemplo) já tem o que queria.
        let tipo = erro.downcast_ref::<io::Error>().map(io::Error::kind);
        if tipo == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        avisar(format!("erro: {erro}"));
        ExitCode::FAILURE
    })
}

/// Escreve na saída padrão. Ao contrário de `print!`, não entra em pânico se ela fechou.
pub fn imprimir(texto: impl Display) -> Saida {
    let mut saida = io::stdout().lock();
    saida.write_all(texto.to_string().as_bytes())?;
    saida.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Escreve uma linha na saída de erros, sem deixar passar caracteres de controle.
pub fn avisar(texto: impl Display) {
    let _ = writeln!(io::stderr(), "{}", sanear(&texto.to_string()));
}

/// Confere que uma posição vinda da linha de comando está no mapa.
pub fn exigir_no_mapa(mapa: &MapaMasmorra, pos: Pos) -> Result<(), ErroDeValor> {
    if mapa.area().contem(pos) {
        return Ok(());
    }
    let ultima = Pos::new(mapa.largura() - 1, mapa.altura() - 1);
    Err(ErroDeValor::new(format!("a posição {pos} fica fora do mapa, que vai de 0,0 a {ultima}")))
}
