//! A página, imitada no terminal. É assim que se confere um programa sem abrir um navegador.
//!
//! Fora de um terminal, cada letra da entrada é um toque num botão, e `wasd` são as setas. Então valem
//! `--tamanho LxA` e `--guardada ARQUIVO`, que faz as vezes do armazenamento do navegador.

use std::error::Error;
use std::{env, fs, io, process};

use crate::Tamanho;
use crate::cli::{avisar, ha_terminal, imprimir};
use crate::plataforma::nativa::tela_cheia;
use crate::terminal::{Aplicativo, Resposta, Tecla, digitar, quadro};

/// O que cabe num celular pequeno, em pé.
const CELULAR: Tamanho = Tamanho::new(40, 24);

pub(super) fn ensaiar(mut aplicativo: Box<dyn Aplicativo>) {
    let fim = if ha_terminal() {
        tela_cheia::executar(aplicativo.as_mut(), false).map_err(Into::into)
    } else {
        por_linhas(aplicativo.as_mut())
    };
    if let Err(erro) = fim {
        avisar(format!("erro: {erro}"));
        process::exit(1);
    }
}

fn por_linhas(aplicativo: &mut dyn Aplicativo) -> Result<(), Box<dyn Error>> {
    let tamanho = opcao("--tamanho").map_or(Ok(CELULAR), |texto| texto.parse())?;
    let guardada = opcao("--guardada");
    if let Some(arquivo) = &guardada
        && fs::exists(arquivo)?
    {
        aplicativo.abrir_partida(&fs::read_to_string(arquivo)?)?;
    }
    aplicativo.redimensionar(tamanho);
    mostrar(aplicativo, tamanho)?;
    for letra in io::read_to_string(io::stdin())?.chars().filter(|letra| !letra.is_control()) {
        let tecla = Tecla::Caractere(letra);
        let botao = match tecla.direcao() {
            Some(direcao) if "wasd".contains(letra) => Tecla::Seta(direcao),
            _ => tecla,
        };
        if digitar(aplicativo, botao) == Resposta::Sair {
            break;
        }
        mostrar(aplicativo, tamanho)?;
    }
    if let (Some(arquivo), Some(texto)) = (guardada, aplicativo.texto_da_partida()) {
        fs::write(arquivo, texto)?;
    }
    Ok(())
}

fn mostrar(aplicativo: &dyn Aplicativo, tamanho: Tamanho) -> Result<(), Box<dyn Error>> {
    let mut botoes = String::from("Botões: [setas]");
    for controle in aplicativo.controles().iter().filter(|controle| controle.tecla().is_some()) {
        botoes += &format!(" [{} {}]", controle.nome, controle.rotulo);
    }
    let tela = quadro(aplicativo, tamanho, false).to_string();
    imprimir(format!("{}\n{}\n", tela.trim_end(), crate::texto::sanear(&botoes)))?;
    Ok(())
}

fn opcao(nome: &str) -> Option<String> {
    let valor = env::args_os().skip_while(|argumento| argumento != nome).nth(1)?;
    Some(valor.to_string_lossy().into_owned())
}
