//! `cargo desafios recomecar`: o arquivo do leitor volta a um ponto conhecido.

use std::fs;
use std::path::PathBuf;

use tutor::curso::exercicio::Exercicio;
use tutor::{escrever, ler, raiz};

use super::{Texto, passos_feitos};
use crate::publicacao::CHAVE;

/// Devolve ao leitor o esqueleto, ou a nossa solução até um passo, e guarda ao lado o que ele tinha.
pub fn recomecar(exercicio: &Exercicio, passo: Option<usize>) -> Texto {
    let como = match passo {
        Some(passo) => {
            exercicio.passo(passo)?; // recusa um passo que não existe
            format!("como o nosso depois do passo {passo}")
        }
        None => "como no começo".into(),
    };
    let feitos = passos_feitos(exercicio, passo.unwrap_or(0))?;
    let mut resposta = exercicio.depois_dos_passos(&feitos)?;
    let lugar = exercicio.lugar();
    // Com a mesma chave, as partidas dos amigos continuam onde estão.
    let chave = lugar.join(CHAVE);
    if let Ok(texto) = ler(&chave) {
        resposta.push((chave, texto));
    }
    let igual = |(caminho, texto): &(PathBuf, String)| ler(caminho).as_ref() == Ok(texto);
    if resposta.len() == exercicio.arquivos().len() && resposta.iter().all(igual) {
        return Ok(format!("{} já está {como}.\n", lugar.display()));
    }
    let mut texto = format!("{} ficou {como}.\n", lugar.display());
    if raiz().join(&lugar).exists() {
        let tipo = if exercicio.eh_programa() { "" } else { ".rs" };
        let mut nomes = (1..).map(|vez| lugar.with_extension(format!("antigo-{vez}{tipo}")));
        let antigo = nomes.find(|nome| !raiz().join(nome).exists()).unwrap_or_default();
        fs::rename(raiz().join(&lugar), raiz().join(&antigo))
            .map_err(|erro| format!("não foi possível guardar {}: {erro}", antigo.display()))?;
        texto += &format!("O que você tinha escrito está em {}\n", antigo.display());
    }
    for (caminho, conteudo) in &resposta {
        escrever(&raiz().join(caminho), conteudo)?;
    }
    Ok(texto)
}
