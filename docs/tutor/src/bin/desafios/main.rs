//! `cargo desafios`: o caminho pelo curso, as dicas, as soluções e as cenas.

mod ajuda;
mod auditoria;
mod caminho;
mod conferencia;
mod dependencias;
mod ensaio;
mod estado;
mod geracao;
mod jogar;
mod lista;
mod meu_jogo;
mod novo_jogo;
mod observacao;
mod publicacao;
mod resposta_avulsa;
mod teclado;
#[cfg(test)]
mod testes_do_executavel;

use std::path::PathBuf;
use std::process::ExitCode;

use cap12_mapa::cli::{self, Saida};
use clap::{Parser, Subcommand};
use tutor::curso::catalogo::Catalogo;

use crate::ajuda::dica::dica;
use crate::ajuda::recomeco::recomecar;
use crate::ajuda::solucao::solucao;

/// As construções e os desafios de Masmorra ASCII. Sem comando, mostra como está cada um.
#[derive(Parser)]
#[command(version, name = "cargo desafios", bin_name = "cargo desafios")]
struct Argumentos {
    #[command(subcommand)]
    comando: Option<Comando>,
    /// Mostra o estado de cada arquivo e de cada passo em JSON, para juntar os de uma turma
    #[arg(long)]
    json: bool,
}

#[derive(Subcommand)]
enum Comando {
    /// Mostra uma dica a mais a cada vez
    Dica {
        /// Um desafio, como 34.1, ou uma construção, como sombras
        desafio: String,
        /// O passo da construção (padrão: o primeiro que falta) e, se quiser uma só, a dica
        #[arg(num_args = 0..=2)]
        numeros: Vec<usize>,
    },
    /// Abre a cena do desafio, rodando o seu código
    Jogar {
        /// Um desafio, como 34.1, ou uma construção, como sombras
        desafio: String,
        /// Roda a nossa solução, em vez da sua
        #[arg(long)]
        solucao: bool,
        /// O passo da construção, e opções para a cena, como --semente, --teclas e --ascii
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        opcoes: Vec<String>,
    },
    /// Confere um desafio de novo a cada vez que ele é salvo; tem teclas para a dica e a cena
    Observar {
        /// Por qual começar (padrão: o primeiro que falta)
        desafio: Option<String>,
    },
    /// Mostra a nossa solução, explicada; de uma construção por terminar, só um passo
    Solucao {
        /// Um desafio, como 34.1, ou uma construção, como sombras
        desafio: String,
        /// O passo da construção (padrão: o primeiro que falta)
        passo: Option<usize>,
    },
    /// Devolve um arquivo ao estado inicial, guardando ao lado o que você escreveu
    Recomecar {
        /// Um desafio, como 34.1, ou uma construção, como sombras
        desafio: String,
        /// Recomeça da nossa solução, como ela está depois deste passo
        passo: Option<usize>,
    },
    /// Roda o jogo final, com o seu código no lugar do nosso onde ele já passa
    MeuJogo {
        /// Opções para o jogo, como --novo, --semente e simular
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        opcoes: Vec<String>,
    },
    /// Cria um jogo só seu, que usa o nosso como biblioteca
    NovoJogo {
        /// Uma pasta nova ou vazia
        pasta: PathBuf,
        /// O jogo com que você começa
        #[arg(long, value_name = "NOME", default_value = "despensa")]
        modelo: novo_jogo::Modelo,
        /// Em vez disso, leva para lá o jogo que você escreveu do zero
        #[arg(long, conflicts_with = "modelo")]
        do_zero: bool,
    },
    /// Faz de um jogo seu uma página, e um zip com o código, para dar aos amigos
    Publicar {
        /// Uma pasta criada pelo novo-jogo (padrão: o jogo que você escreve no curso)
        pasta: Option<PathBuf>,
    },
    /// Para quem mantém o projeto: escreve os arquivos que decorrem da lista do curso
    Gerar,
    /// Para quem mantém o projeto: confere os esqueletos, as soluções e os casos
    Auditar {
        /// Só estes desafios (padrão: todos)
        desafios: Vec<String>,
    },
}

fn main() -> ExitCode {
    cli::principal(|Argumentos { comando, json }| {
        let catalogo = Catalogo::ler()?;
        let achar = |desafio: &String| catalogo.achar(desafio);
        match comando {
            Some(_) if json => Err("--json só vale sozinho: cargo desafios --json".into()),
            None if json => lista::em_json(&catalogo),
            None => lista::mostrar(&catalogo),
            Some(Comando::Dica { desafio, numeros }) => {
                cli::imprimir(dica(achar(&desafio)?, &numeros)?)
            }
            Some(Comando::Jogar { desafio, solucao, opcoes }) => {
                jogar::jogar(achar(&desafio)?, solucao, opcoes)
            }
            Some(Comando::Observar { desafio }) => {
                let primeiro = match desafio {
                    Some(desafio) => Some(achar(&desafio)?),
                    None => None,
                };
                observacao::observar(&catalogo, primeiro)
            }
            Some(Comando::Solucao { desafio, passo }) => {
                cli::imprimir(solucao(achar(&desafio)?, passo)?)
            }
            Some(Comando::Recomecar { desafio, passo }) => {
                cli::imprimir(recomecar(achar(&desafio)?, passo)?)
            }
            Some(Comando::MeuJogo { opcoes }) => meu_jogo::jogar(&catalogo, &opcoes),
            Some(Comando::NovoJogo { pasta, modelo, do_zero: false }) => {
                cli::imprimir(novo_jogo::criar(&pasta, modelo)?)
            }
            Some(Comando::NovoJogo { pasta, do_zero: true, .. }) => {
                cli::imprimir(novo_jogo::levar(catalogo.achar("jogo")?, &pasta)?)
            }
            Some(Comando::Publicar { pasta: Some(pasta) }) => publicacao::publicar(&pasta),
            Some(Comando::Publicar { pasta: None }) => {
                publicacao::publicar_o_do_curso(catalogo.achar("jogo")?)
            }
            Some(Comando::Gerar) => cli::imprimir(geracao::gerar(&catalogo)?),
            Some(Comando::Auditar { desafios }) => auditar(&catalogo, &desafios),
        }
    })
}

/// Audita os desafios pedidos ou, se nenhum foi pedido, todos.
fn auditar(catalogo: &Catalogo, pedidos: &[String]) -> Saida {
    geracao::conferir(catalogo)?;
    let mut exercicios = Vec::new();
    for pedido in pedidos {
        exercicios.push(catalogo.achar(pedido)?);
    }
    if pedidos.is_empty() {
        exercicios.extend(&catalogo.exercicios);
    }
    auditoria::auditar(&exercicios)
}
