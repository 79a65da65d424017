//! A linha de comando que os seis programas têm em comum.

mod opcoes;
mod portugues;
mod saida;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{Command, Parser};

pub use opcoes::{Opcoes, OpcoesDeMapa};
pub use saida::{Saida, avisar, ha_terminal, imprimir};

use crate::pagina::{Entrega, navegador};
use crate::terminal::Aplicativo;
use crate::{ErroDeValor, MapaMasmorra, Pos};

/// O `main` de todos os programas: lê os argumentos, chama `programa` e conta o que deu errado.
/// Uso incorreto sai com 2; entrada ruim, com 1.
pub fn principal<A: Parser>(programa: impl FnOnce(A) -> Saida) -> ExitCode {
    principal_de(A::command(), programa)
}

/// Como [`principal`], para um programa cuja descrição só se conhece durante a execução.
#[doc(hidden)]
pub fn principal_com_descricao<A: Parser>(
    descricao: String,
    programa: impl FnOnce(A) -> Saida,
) -> ExitCode {
    principal_de(A::command().about(descricao), programa)
}

/// O `main` de um programa que só tem as [`Opcoes`] comuns, e que por isso não precisa do clap.
/// `criar` recebe a semente. Um programa assim também se publica numa página.
pub fn executar<A: Aplicativo + 'static>(criar: impl FnOnce(u64) -> A) -> ExitCode {
    #[derive(Parser)]
    struct Argumentos {
        #[command(flatten)]
        opcoes: Opcoes,
    }
    principal(|Argumentos { opcoes }| {
        let mut aplicativo = criar(opcoes.semente());
        match navegador() {
            Some(_) => opcoes.entregar(Entrega::new("", aplicativo)),
            None => opcoes.executar(&mut aplicativo),
        }
    })
}

fn principal_de<A: Parser>(comando: Command, programa: impl FnOnce(A) -> Saida) -> ExitCode {
    let argumentos: Vec<OsString> = match navegador() {
        Some(navegador) => navegador.argumentos().into_iter().map(OsString::from).collect(),
        None => std::env::args_os().collect(),
    };
    let resultado = match portugues::analisar(comando, argumentos.into_iter()) {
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

/// Confere que uma posição vinda da linha de comando está no mapa.
pub fn exigir_no_mapa(mapa: &MapaMasmorra, pos: Pos) -> Result<(), ErroDeValor> {
    if mapa.area().contem(pos) {
        return Ok(());
    }
    let ultima = Pos::new(mapa.largura() - 1, mapa.altura() - 1);
    Err(ErroDeValor::new(format!("a posição {pos} fica fora do mapa, que vai de 0,0 a {ultima}")))
}
