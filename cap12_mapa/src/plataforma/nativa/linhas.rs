//! O modo do livro: digita-se uma linha, aperta-se Enter, recebe-se uma tela.

use std::io::{self, Write};

use super::entrada::Entrada;
use super::fontes::escutar_linhas;
use crate::plataforma::portatil::aplicativo::{
    Aplicativo, Leitura, Resposta, dar_passo_fixo, quadro,
};
use crate::plataforma::portatil::tecla::{Roteiro, Tecla};
use crate::texto::{em_ascii, sanear};
use crate::{Tamanho, analisar_linha};

pub(crate) fn executar(app: &mut dyn Aplicativo, tamanho: Tamanho, ascii: bool) -> io::Result<()> {
    let entradas = escutar_linhas()?;
    let mut saida = io::stdout();
    app.redimensionar(tamanho);
    write!(saida, "{}", quadro(app, tamanho, ascii))?;
    loop {
        write!(saida, "> ")?;
        saida.flush()?;
        let entrada = entradas.recv();
        writeln!(saida)?;
        let Ok(Entrada::Linha(linha)) = entrada else { return Ok(()) };
        match interpretar(app, &linha) {
            Ok(Resposta::Sair) => return Ok(()),
            Ok(_) => {
                dar_passo_fixo(app);
                write!(saida, "{}", quadro(app, tamanho, ascii))?;
            }
            Err(queixa) => {
                let queixa = sanear(&queixa);
                writeln!(saida, "{}", if ascii { em_ascii(&queixa) } else { queixa })?;
            }
        }
    }
}

/// Entrega a linha ao programa. O erro é o que dizer a quem a digitou.
fn interpretar(app: &mut dyn Aplicativo, linha: &str) -> Result<Resposta, String> {
    let comando = analisar_linha(linha);
    let leitura = app.leitura();
    // Onde se digita um texto, `Esc` sem chaves é só uma palavra.
    let pelo_nome =
        || if leitura == Leitura::Texto { None } else { como_tecla(&format!("{{{linha}}}")) };
    let resposta = match (leitura, &comando, como_tecla(linha).or_else(pelo_nome)) {
        (Leitura::Texto, _, None | Some(Tecla::Caractere(_))) => digitar_linha(app, linha),
        (Leitura::Comandos, Ok(comando), _) | (_, Ok(comando), None) => app.comando(comando),
        (_, _, Some(tecla)) => app.tecla(tecla),
        (_, Err(_), None) => Resposta::Ignorada,
    };
    match (resposta, comando) {
        (Resposta::Ignorada, Ok(_)) => Err(format!("\"{linha}\" não tem efeito nesta tela")),
        (Resposta::Ignorada, Err(erro)) => Err(erro.to_string()),
        _ => Ok(resposta),
    }
}

/// A tecla, se a linha é uma só, como `x` ou `{esc}`. A linha vazia é o Enter.
fn como_tecla(linha: &str) -> Option<Tecla> {
    let Roteiro(teclas) = linha.parse().ok()?;
    match teclas[..] {
        [] => Some(Tecla::Enter),
        [tecla] => Some(tecla),
        _ => None,
    }
}

fn digitar_linha(app: &mut dyn Aplicativo, linha: &str) -> Resposta {
    for caractere in linha.chars() {
        app.tecla(Tecla::Caractere(caractere));
    }
    app.tecla(Tecla::Enter);
    Resposta::Aceita
}
