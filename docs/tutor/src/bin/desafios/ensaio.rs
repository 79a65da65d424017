//! Quem confere os casos? Respostas de ensaio: a nossa solução com um engano plausível, que tem de
//! falhar, ou escrita de outro jeito, que tem de passar.
//!
//! Elas ficam em `ensaios.txt`, ao lado dos casos. Cada uma tem um cabeçalho e as trocas a fazer:
//!
//! ```text
//! falha 2: trecho da queixa        o passo que deve falhar (num exercício, 1), e com que palavras
//! - texto da solução
//! + o que entra no lugar
//!
//! passa: por que ela também vale
//! - texto da solução
//! + o que entra no lugar
//! ```
//!
//! O cabeçalho pode citar vários trechos, separados por ` | `, e tem de citar cada "Engano provável"
//! da queixa. Assim, um engano não recebe o diagnóstico de outro sem que alguém veja.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, thread};

use tutor::compilacao::{Compilados, cargo, compilar};
use tutor::curso::exercicio::{Exercicio, Resposta, em_passos};
use tutor::curso::{CURSO, PASSO_DA_PAGINA};
use tutor::programa_do_leitor::PACOTE;
use tutor::{Veredito, ler};

use crate::estado::Estado;
use crate::resposta_avulsa::compilar_avulsa;

enum Esperado {
    /// Estes passos passam, e os outros estão por fazer.
    Passam(Vec<usize>),
    /// As partes anteriores passam, e a deste índice falha com estes trechos na queixa.
    Falha(usize, Vec<String>),
    /// O compilador dá o erro que tem este código.
    NaoCompila(String),
}

struct Ensaio<'a> {
    exercicio: &'a Exercicio,
    nome: String,
    resposta: Resposta,
    esperado: Esperado,
}

/// Quantas respostas foram ensaiadas, e o que houve com as que receberam o veredito errado.
pub fn ensaiar(exercicios: &[&Exercicio]) -> Result<(usize, Vec<String>), Box<dyn Error>> {
    let mut fila = Vec::new();
    for exercicio in exercicios {
        fila.extend(pela_metade(exercicio)?);
        fila.extend(com_o_erro_do_enunciado(exercicio)?);
        fila.extend(com_trocas(exercicio)?);
    }
    let alvos: Vec<_> = CURSO.iter().map(|&(capitulo, _)| (capitulo, "solucoes")).collect();
    let dos_capitulos = compilar(&alvos)?;
    let mut do_programa = Compilados::default();
    if exercicios.iter().any(|exercicio| exercicio.eh_programa()) {
        let mut cargo = cargo();
        cargo.args(["build", "-p", PACOTE, "--lib"]);
        do_programa = Compilados::de(cargo)?;
    }

    let total = fila.len();
    let fila = Mutex::new(fila);
    let faltas = Mutex::new(Vec::new());
    // Dentro de uma closure, a fila é destrancada assim que o ensaio sai dela.
    let proximo = || fila.lock().ok()?.pop();
    let esvaziar_a_fila = || {
        while let Some(ensaio) = proximo() {
            let Ensaio { exercicio, nome, .. } = &ensaio;
            let compilados = if exercicio.eh_programa() { &do_programa } else { &dos_capitulos };
            if let Err(falta) = ensaio.rodar(compilados)
                && let Ok(mut faltas) = faltas.lock()
            {
                faltas.push(format!("{}, {nome}: {falta}", exercicio.numero));
            }
        }
    };
    let nucleos = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|escopo| {
        for _ in 0..nucleos {
            escopo.spawn(esvaziar_a_fila);
        }
    });
    Ok((total, faltas.into_inner()?))
}

/// Uma construção como fica depois de cada passo: passa até ele, e tem os outros por fazer.
fn pela_metade(exercicio: &Exercicio) -> Result<Vec<Ensaio<'_>>, String> {
    if !exercicio.eh_construcao() {
        return Ok(Vec::new());
    }
    let passos = exercicio.ordem_dos_passos();
    let mut pontos = Vec::from_iter(passos.iter().map(|&passo| exercicio.passos_ate(passo)));
    if exercicio.eh_programa() {
        pontos.push((1..PASSO_DA_PAGINA).collect());
    }
    let ensaio = |feitos: Vec<usize>| {
        let nome = format!("com os passos {feitos:?}");
        let resposta = exercicio.depois_dos_passos(&feitos)?;
        Ok(Ensaio { exercicio, nome, resposta, esperado: Esperado::Passam(feitos) })
    };
    pontos.into_iter().map(ensaio).collect()
}

/// Há passos que trazem, num comentário, um código que não compila. Fora do comentário, ele tem de dar o erro que
/// o enunciado cita.
fn com_o_erro_do_enunciado(exercicio: &Exercicio) -> Result<Vec<Ensaio<'_>>, String> {
    let esqueleto = exercicio.esqueleto()?;
    let mut ensaios = Vec::new();
    for (passo, trecho) in em_passos(&esqueleto).into_iter().enumerate().skip(1) {
        let Some((_, depois_do_e)) = trecho.split_once("o erro E") else { continue };
        let sobra = |linha: &&str| {
            !["todo!", "/*", "*/"].iter().any(|marca| linha.trim().starts_with(marca))
        };
        let solto = String::from_iter(trecho.split_inclusive('\n').filter(sobra));
        let mut resposta = exercicio.depois_dos_passos(&exercicio.passos_ate(passo - 1))?;
        resposta[0].1 = resposta[0].1.replace(trecho, &solto);
        let digitos: String = depois_do_e.chars().take(4).collect();
        let esperado = Esperado::NaoCompila(format!("error[E{digitos}]"));
        ensaios.push(Ensaio {
            exercicio,
            nome: format!("o passo {passo}, solto"),
            resposta,
            esperado,
        });
    }
    Ok(ensaios)
}

/// As respostas de `ensaios.txt`.
fn com_trocas(exercicio: &Exercicio) -> Result<Vec<Ensaio<'_>>, String> {
    let Ok(texto) = ler(&exercicio.nos_casos("ensaios.txt")) else { return Ok(Vec::new()) };
    let solucao = if exercicio.eh_programa() {
        exercicio.depois_dos_passos(&exercicio.ordem_dos_passos())?
    } else {
        vec![(exercicio.arquivo(), exercicio.solucao_como_resposta()?)]
    };
    let mut ensaios = Vec::new();
    for bloco in texto.trim().split("\n\n") {
        let mut linhas = bloco.lines();
        let nome = linhas.next().unwrap_or_default();
        let malfeito = |causa: &str| format!("{}, ensaio \"{nome}\": {causa}", exercicio.numero);
        let esperado = match nome.strip_prefix("falha ").and_then(|resto| resto.split_once(": ")) {
            Some((passo, trechos)) => {
                let passo: usize = passo.parse().map_err(|_| malfeito("falta o passo"))?;
                let trechos = trechos.split(" | ").map(em_texto_corrido).collect();
                Esperado::Falha(passo.saturating_sub(1), trechos)
            }
            None => Esperado::Passam(exercicio.ordem_dos_passos()),
        };
        let mut resposta = solucao.clone();
        while let (Some(sai), Some(entra)) = (linhas.next(), linhas.next()) {
            // As duas primeiras letras são o sinal e um espaço.
            let sai = sai.get(2..).unwrap_or_default();
            let entra = entra.get(2..).unwrap_or_default();
            if resposta.iter().flat_map(|(_, texto)| texto.matches(sai)).count() != 1 {
                return Err(malfeito(&format!("`{sai}` deve aparecer uma vez só na solução")));
            }
            for (_, texto) in &mut resposta {
                *texto = texto.replace(sai, entra);
            }
        }
        ensaios.push(Ensaio { exercicio, nome: nome.into(), resposta, esperado });
    }
    Ok(ensaios)
}

impl Ensaio<'_> {
    fn rodar(&self, compilados: &Compilados) -> Result<(), Box<dyn Error>> {
        let pasta = PathBuf::from(tutor::pasta());
        let executavel = compilar_avulsa(self.exercicio, &self.resposta, compilados, &pasta);
        let conferencia = match (executavel, &self.esperado) {
            (Ok(mut executavel), _) => self.conferir(&Estado::pedir(&mut executavel)?),
            (Err(erros), Esperado::NaoCompila(codigo)) => conferir_erro(&erros.to_string(), codigo),
            (Err(erros), _) => Err(erros.to_string()),
        };
        fs::remove_dir_all(pasta)?;
        Ok(conferencia?)
    }

    fn conferir(&self, estado: &Estado) -> Result<(), String> {
        let vereditos = estado.vereditos();
        let passam = estado.pendente().unwrap_or(vereditos.len());
        let queixas = match vereditos.get(passam) {
            Some(Veredito::Falhando { queixas, .. }) => queixas,
            _ => "",
        };
        let certo = match &self.esperado {
            Esperado::Passam(feitos) => so_passam(feitos, vereditos),
            Esperado::NaoCompila(_) => false,
            Esperado::Falha(indice, trechos) => {
                conferir_enganos(queixas, trechos)?;
                let numa_linha = em_texto_corrido(queixas);
                passam == *indice && trechos.iter().all(|trecho| numa_linha.contains(trecho))
            }
        };
        if certo { Ok(()) } else { Err(format!("veio \"{}\"\n{queixas}", estado.rotulo())) }
    }
}

/// Se os passos `feitos` passam, e os outros estão intactos.
fn so_passam(feitos: &[usize], vereditos: &[Veredito]) -> bool {
    (1..).zip(vereditos).all(|(passo, veredito)| {
        if feitos.contains(&passo) {
            *veredito == Veredito::Resolvido
        } else {
            veredito.esta_intacto()
        }
    })
}

/// Exige que o primeiro dos erros tenha este código.
fn conferir_erro(erros: &str, codigo: &str) -> Result<(), String> {
    match erros.find("error[") {
        Some(inicio) if erros[inicio..].starts_with(codigo) => Ok(()),
        _ => Err(erros.into()),
    }
}

/// Exige que cada engano apontado nas queixas tenha um dos trechos que o ensaio cita.
fn conferir_enganos(queixas: &str, trechos: &[String]) -> Result<(), String> {
    for paragrafo in queixas.split("\n\n").map(em_texto_corrido) {
        let Some(engano) = paragrafo.strip_prefix("engano provável: ") else { continue };
        if !trechos.iter().any(|trecho| engano.contains(trecho)) {
            return Err(format!("o cabeçalho não cita o engano \"{engano}\"\n{queixas}"));
        }
    }
    Ok(())
}

/// O texto numa linha só e em minúsculas, para que a quebra das linhas não atrapalhe uma busca.
fn em_texto_corrido(texto: &str) -> String {
    texto.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

#[cfg(test)]
mod testes {
    use tutor::{Conferencia, Enganos, Queixa};

    use super::*;

    #[test]
    fn todo_engano_apontado_tem_de_ser_citado() {
        let falha: Conferencia = Err(Queixa::new("veio 3"));
        let engano = falha.clone().engano(true, "x e y estão trocados.").unwrap_err().to_string();
        assert!(conferir_enganos(&engano, &["trocados".into()]).is_ok());
        assert!(conferir_enganos(&engano, &["veio 3".into()]).is_err());

        let lembrete = falha.lembrete("o y cresce para baixo.").unwrap_err().to_string();
        assert!(conferir_enganos(&lembrete, &["veio 3".into()]).is_ok());
    }
}
