//! O que se oferece a quem empacou: uma dica, a solução de um passo, ou um recomeço. É tudo texto
//! puro, e por isso serve mesmo quando a resposta não compila.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use tutor::curso::exercicio::{Exercicio, Parte, Resposta, em_passos};
use tutor::curso::{PASSO_DA_PAGINA, marcas};
use tutor::{Veredito, escrever, ler, raiz};

use crate::conferencia;
use crate::publicacao::CHAVE;

type Texto = Result<String, Box<dyn Error>>;

/// Numa construção, os `numeros` são o passo e a dica; num exercício, só a dica.
pub fn dica(exercicio: &Exercicio, numeros: &[usize]) -> Texto {
    if exercicio.eh_construcao() {
        let passo = escolher_passo(exercicio, numeros.first().copied(), "dica")?;
        return dicas_de(exercicio.passo(passo)?, numeros.get(1).copied());
    }
    if numeros.len() > 1 {
        return Err(format!("o desafio {} não se divide em passos", exercicio.numero).into());
    }
    dicas_de(&exercicio.partes[0], numeros.first().copied())
}

/// A dica pedida ou, sem pedido, as já vistas e mais uma.
pub fn dicas_de(parte: &Parte, pedida: Option<usize>) -> Texto {
    let numero = &parte.numero;
    let total = parte.dicas.len();
    let mostradas = match pedida {
        Some(pedida) if (1..=total).contains(&pedida) => pedida..=pedida,
        Some(_) => return Err(format!("{numero} tem as dicas de 1 a {total}").into()),
        None => 1..=contar_pedido(parte),
    };
    let ultima = *mostradas.end();
    let mut texto = format!("{numero} {}\n", parte.titulo);
    for vez in mostradas {
        texto += &format!("\nDica {vez} de {total}:\n{}\n", parte.dicas[vez - 1]);
    }
    Ok(if ultima < total {
        format!("{texto}\nPara mais uma: cargo desafios dica {numero}\n")
    } else {
        format!("{texto}\nNão há mais dicas. Para ver a solução: cargo desafios solucao {numero}\n")
    })
}

/// Quantas dicas o leitor já pediu, com esta. A conta fica em `target/`; perdê-la não faz mal.
fn contar_pedido(parte: &Parte) -> usize {
    let arquivo =
        env::current_exe().unwrap_or_default().with_file_name(format!("{}.dicas", parte.numero));
    let vistas: usize =
        fs::read_to_string(&arquivo).ok().and_then(|texto| texto.parse().ok()).unwrap_or(0);
    let pedidas = vistas.saturating_add(1).min(parte.dicas.len());
    let _ = fs::write(arquivo, pedidas.to_string());
    pedidas
}

/// O passo que o leitor disse ou, se não disse, o primeiro que não passa.
fn escolher_passo(
    exercicio: &Exercicio,
    pedido: Option<usize>,
    comando: &str,
) -> Result<usize, Box<dyn Error>> {
    if let Some(passo) = pedido {
        exercicio.passo(passo)?; // recusa um passo que não existe
        return Ok(passo);
    }
    let estado = conferencia::conferir_um(exercicio)?;
    if let Some(indice) = estado.parte_da_vez(exercicio) {
        return Ok(indice + 1);
    }
    let motivo =
        if estado.relatorio.is_ok() { "todos os passos passam" } else { "o arquivo não compila" };
    let mut pergunta = format!("{motivo}; diga de qual passo se trata:");
    for Parte { numero, titulo, .. } in &exercicio.partes {
        pergunta += &format!("\n  cargo desafios {comando} {numero}    {titulo}");
    }
    Err(pergunta.into())
}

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

/// Os passos que o nosso código já tem, depois deste. O passo da página pode ser feito a qualquer hora.
/// Por isso, junto com ele vêm todos os passos até onde o leitor chegou.
fn passos_feitos(exercicio: &Exercicio, passo: usize) -> Result<Vec<usize>, Box<dyn Error>> {
    let mut feitos = exercicio.passos_ate(passo);
    if exercicio.eh_programa() && passo == PASSO_DA_PAGINA && exercicio.foi_mexido() {
        let estado = conferencia::conferir_um(exercicio)?;
        let resolvido = |veredito: &Veredito| *veredito == Veredito::Resolvido;
        let ultimo = match &estado.relatorio {
            Ok(relatorio) => relatorio.vereditos[..passo - 1].iter().rposition(resolvido),
            Err(_) => estado.parte_da_vez(exercicio).filter(|&parte| parte + 1 < passo),
        };
        feitos.extend(exercicio.passos_ate(ultimo.map_or(0, |indice| indice + 1)));
    }
    Ok(feitos)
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
