//! Como experimentar uma resposta que não está no arquivo do leitor.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tutor::compilacao::{Compilados, compilar};
use tutor::curso::CURSO;
use tutor::curso::exercicio::{Exercicio, Resposta};
use tutor::guia::conferir_quadros;
use tutor::programa_do_leitor::FONTE_AVULSA;
use tutor::{AVULSO, Programa, escrever, raiz};

/// Compila uma resposta numa cópia das pastas de casos, sem tocar no arquivo do leitor.
pub fn compilar_avulsa(
    exercicio: &Exercicio,
    resposta: &Resposta,
    compilados: &Compilados,
    pasta: &Path,
) -> Result<Command, Box<dyn Error>> {
    for (caminho, texto) in resposta {
        escrever(&pasta.join(caminho), texto)?;
    }
    let mut rustc;
    if exercicio.eh_programa() {
        rustc = compilados.rustc(&pasta.join(exercicio.arquivo()))?;
    } else {
        for (capitulo, _) in CURSO {
            copiar_arquivos(&Path::new(capitulo).join("desafios/casos"), pasta)?;
        }
        copiar_arquivos(&exercicio.nos_casos(""), pasta)?;
        for usada in exercicio.usadas() {
            escrever(&pasta.join(usada.arquivo()), usada.solucao_como_resposta()?)?;
        }
        rustc = compilados.rustc(&pasta.join(exercicio.nos_casos("main.rs")))?;
        rustc.env("CARGO_PKG_VERSION", "0").args(["--cfg=test", "--crate-name", &exercicio.alvo]);
    }
    let executavel = pasta.join("ensaio.exe");
    rustc.arg("-o").arg(&executavel);
    let saida = rustc.output()?;
    // O leitor pode ficar com o nosso programa depois de qualquer passo, e não merece um aviso.
    let eh_o_nosso = |&passo: &usize| {
        let nosso = exercicio.depois_dos_passos(&exercicio.passos_ate(passo));
        exercicio.eh_programa() && nosso.as_ref() == Ok(resposta)
    };
    let nosso_passo = exercicio.ordem_dos_passos().into_iter().find(eh_o_nosso);
    if !saida.status.success() || (nosso_passo.is_some() && !saida.stderr.is_empty()) {
        return Err(format!("não compila\n{}", String::from_utf8_lossy(&saida.stderr)).into());
    }
    if let Some(passo) = nosso_passo {
        conferir_quadros(passo, Programa::Em(executavel.clone().leak()));
    }
    let mut comando = if exercicio.eh_programa() {
        // Um programa inteiro é conferido de fora, pelo executável de teste de sempre.
        let teste = compilar(&[(exercicio.capitulo, &exercicio.alvo)])?;
        Command::new(teste.executavel(&exercicio.alvo)?)
    } else {
        Command::new(&executavel)
    };
    comando.env(AVULSO, executavel).env(FONTE_AVULSA, pasta.join(exercicio.arquivo()));
    Ok(comando)
}

/// Copia os arquivos de uma pasta do projeto, sem as subpastas, para o mesmo lugar sob `destino`.
pub fn copiar_arquivos(pasta: &Path, destino: &Path) -> io::Result<()> {
    fs::create_dir_all(destino.join(pasta))?;
    for entrada in fs::read_dir(raiz().join(pasta))?.flatten() {
        if entrada.path().is_file() {
            fs::copy(entrada.path(), destino.join(pasta).join(entrada.file_name()))?;
        }
    }
    Ok(())
}
