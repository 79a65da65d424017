//! `cargo desafios solucao`: a nossa solução, inteira ou de um passo só.

use tutor::curso::exercicio::{Exercicio, Resposta, em_passos};
use tutor::curso::marcas;
use tutor::ler;

use super::{Texto, escolher_passo, passos_feitos};
use crate::conferencia;

/// A nossa solução. De uma construção, só um passo, a menos que o leitor já tenha feito todos.
pub fn solucao(exercicio: &Exercicio, passo: Option<usize>) -> Texto {
    let inteira = passo.is_none()
        && (!exercicio.eh_construcao() || conferencia::conferir_um(exercicio)?.esta_resolvido());
    if inteira {
        let arquivos = if exercicio.eh_programa() {
            exercicio.depois_dos_passos(&exercicio.ordem_dos_passos())?
        } else {
            vec![(exercicio.solucao.clone(), ler(&exercicio.solucao)?)]
        };
        return Ok(em_sequencia(arquivos));
    }
    let passo = escolher_passo(exercicio, passo, "solucao")?;
    if exercicio.eh_programa() {
        return passo_do_programa(exercicio, passo);
    }
    let solucao = ler(&exercicio.solucao)?;
    let trechos = em_passos(&solucao);
    let trecho = trechos.get(passo).ok_or("a solução não tem esse passo")?;
    Ok(format!(
        "{}\n\n// Para seguir adiante, ponha este trecho no lugar do passo {passo}, em\n// {}\n",
        trecho.trim_end(),
        exercicio.arquivo().display()
    ))
}

fn em_sequencia(arquivos: Resposta) -> String {
    arquivos
        .iter()
        .map(|(caminho, texto)| format!("// {}\n\n{texto}\n", caminho.display()))
        .collect()
}

/// As linhas que o nosso programa ganha e perde no passo, e por quê.
fn passo_do_programa(exercicio: &Exercicio, passo: usize) -> Texto {
    let explicacoes = ler(&exercicio.nos_casos("explicacoes.txt"))?;
    let explicacao =
        explicacoes.split("\n===\n").nth(passo - 1).ok_or("falta a explicação desse passo")?;
    let feitos = passos_feitos(exercicio, passo)?;
    let diferencas =
        exercicio.nos_arquivos_da_solucao(|fonte| marcas::diferenca(fonte, &feitos, passo))?;
    Ok(format!(
        "{}Passo {passo}: {}\n\n{}\n\nPara continuar do nosso programa, com o seu guardado ao lado:\n  \
         cargo desafios recomecar {} {passo}\n",
        em_sequencia(diferencas),
        exercicio.passo(passo)?.titulo,
        explicacao.trim(),
        exercicio.numero
    ))
}
