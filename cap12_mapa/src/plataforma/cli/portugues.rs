//! O clap fala inglês; aqui a ajuda e os erros dele passam para o português.

use std::error::Error as _;
use std::ffi::OsString;
use std::num::{ParseFloatError, ParseIntError};

use clap::error::{ContextKind, Error, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};

use crate::texto::quebrar;

const MODELO: &str = "{about}\n\nUso: {usage}\n\n{all-args}{after-help}";
/// Cada explicação fica sob a sua opção, com dez colunas de recuo, e deve caber em 80.
const COLUNAS_DE_AJUDA: i32 = 68;

pub(super) fn analisar<A: Parser>(
    comando: Command,
    argumentos: impl Iterator<Item = OsString>,
) -> Result<A, Error> {
    let versao = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help("Mostra a versão");
    let versao = if comando.get_version().is_some() { Some(versao) } else { None };
    let comando = preparar(comando.disable_version_flag(true).args(versao));
    A::from_arg_matches(&comando.try_get_matches_from(argumentos)?)
}

fn preparar(comando: Command) -> Command {
    let ajuda = Arg::new("help")
        .short('h')
        .long("help")
        .alias("ajuda")
        .action(ArgAction::Help)
        .help("Mostra esta ajuda");
    comando
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(ajuda)
        .help_template(MODELO)
        .next_line_help(true)
        .subcommand_help_heading("Comandos")
        .subcommand_value_name("COMANDO")
        .mut_args(|argumento| {
            let secao = if argumento.is_positional() { "Argumentos" } else { "Opções" };
            let texto = argumento.get_help().map(ToString::to_string).unwrap_or_default();
            let leva_valor = argumento.get_action().takes_values();
            argumento
                .help(quebrar(&texto, COLUNAS_DE_AJUDA).join("\n"))
                .help_heading(secao)
                .hide_default_value(leva_valor)
                .allow_negative_numbers(leva_valor)
        })
        .mut_subcommands(preparar)
}

pub(super) fn traduzir_ajuda(ajuda: &Error) -> String {
    ajuda.to_string().replace("[OPTIONS]", "[OPÇÕES]")
}

pub(super) fn traduzir_erro(erro: &Error) -> String {
    let dado = |tipo| erro.get(tipo).map(ToString::to_string).unwrap_or_default();
    let argumento = dado(ContextKind::InvalidArg);
    let valor = dado(ContextKind::InvalidValue);
    match erro.kind() {
        ErrorKind::UnknownArgument => format!("não conheço o argumento \"{argumento}\""),
        ErrorKind::InvalidSubcommand => {
            format!("não conheço o comando \"{}\"", dado(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => format!("falta {argumento}"),
        ErrorKind::InvalidValue if valor.is_empty() => format!("falta o valor de {argumento}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let motivo = match erro.source() {
                Some(causa) if causa.is::<ParseIntError>() => {
                    ": use um número inteiro, nem negativo nem enorme".into()
                }
                Some(causa) if causa.is::<ParseFloatError>() => ": use um número, como 1.5".into(),
                Some(causa) => format!(": {causa}"),
                None => String::new(),
            };
            format!("\"{valor}\" não serve para {argumento}{motivo}")
        }
        ErrorKind::ArgumentConflict if dado(ContextKind::PriorArg) == argumento => {
            format!("{argumento} aparece mais de uma vez")
        }
        ErrorKind::ArgumentConflict => {
            format!("{argumento} não combina com {}", dado(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => "um dos argumentos não é texto em UTF-8".into(),
        _ => "não entendi os argumentos".into(),
    }
}
