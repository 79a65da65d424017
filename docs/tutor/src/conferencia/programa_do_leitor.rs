//! Uma construção em que o leitor escreve o programa inteiro. O programa é um pacote à parte, que
//! só é compilado aqui; por isso, um erro nele não atrapalha o resto do curso.

use std::error::Error;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::sanear;
use serde_json::Value;

use super::partes::{ParteAConferir, TesteARodar, conferir_partes};
use super::relatorio::{contar_que_nao_compila, pediram_o_relatorio};
use crate::compilacao::versao::Versao;
use crate::compilacao::{Compilados, cargo};
use crate::curso::exercicio::Exercicio;
use crate::curso::minhas::Construcao;
use crate::processos::executavel::{Autoria, Executavel, PEDIDO_DO_NOSSO};
use crate::processos::prazos;
use crate::{AVULSO, ErroDeCompilacao, NaoCompila, PEDIDO_DE_CENA, PassoDePrograma};
use crate::{raiz, rodar_neste_terminal};

/// O nome do pacote, que é também o nome do executável.
pub const PACOTE: &str = "jogo_do_zero";
/// No lugar de um caminho em [`AVULSO`], pede que o programa conferido seja o nosso.
pub const NOSSO: &str = "nosso";
/// Junto com [`AVULSO`], diz onde está o `main.rs` do programa conferido.
pub const FONTE_AVULSA: &str = "TUTOR_FONTE";
/// Para jogar enquanto o programa ainda não sorteia andares.
const MAPA_DE_TREINO: &str = "docs/do_zero/mapas/vazio.txt";
/// Os códigos com que o compilador diz que um nome não existe.
const NOME_QUE_NAO_EXISTE: [&str; 3] = ["E0425", "E0432", "E0433"];

/// O `main` do executável de teste. O `nosso` é o `main` da nossa solução.
pub fn conferir_programa(
    nome: &str,
    passos: &'static [PassoDePrograma],
    nosso: fn() -> ExitCode,
) -> ExitCode {
    if env::var_os(PEDIDO_DO_NOSSO).is_some() {
        return nosso();
    }
    let erro = match conferir_ou_jogar(nome, passos) {
        Ok(saida) => return saida,
        Err(erro) => erro,
    };
    if let Some(erros) = erro.downcast_ref::<NaoCompila>() {
        return contar_que_nao_compila(erros.clone());
    }
    cli::avisar(erro);
    ExitCode::FAILURE
}

fn conferir_ou_jogar(nome: &str, passos: &'static [PassoDePrograma]) -> Saida {
    let exercicio = Exercicio::de_numero(nome)?;
    let mut testes = Vec::new();
    let autoria = match env::var_os(AVULSO) {
        Some(caminho) if caminho == NOSSO => Some(Autoria::Nosso),
        Some(caminho) => Some(Autoria::DoLeitor(caminho.into())),
        None if exercicio.foi_mexido() => {
            let executavel = compilar_a_versao_do_disco(&exercicio)?;
            testes = testes_do_leitor(&exercicio)?;
            Some(Autoria::DoLeitor(executavel))
        }
        None => None,
    };
    let jogo = autoria.map(|autoria| Executavel::new(autoria, prazos::de_um_caso()));

    let saida = if env::var_os(PEDIDO_DE_CENA).is_some() {
        jogar(&exercicio, jogo.as_ref())
    } else {
        let partes = partes_do_jogo(&exercicio, passos, jogo.as_ref());
        Ok(conferir_partes(&exercicio, partes, testes))
    };
    if let Some(jogo) = jogo {
        let _ = fs::remove_dir_all(jogo.pasta());
    }
    saida
}

/// Os passos, na ordem em que o leitor os faz. Enquanto o `main` está vazio, não há `jogo`.
fn partes_do_jogo(
    exercicio: &Exercicio,
    passos: &'static [PassoDePrograma],
    jogo: Option<&Executavel>,
) -> Vec<ParteAConferir> {
    let mut partes = Vec::new();
    for passo in exercicio.ordem_dos_passos() {
        let numero = exercicio.partes[passo - 1].numero.clone();
        let jogo = jogo.cloned();
        partes.push(ParteAConferir {
            numero: numero.clone(),
            julgar: Box::new(move || passos[passo - 1].julgar(&numero, jogo.as_ref())),
        });
    }
    partes
}

fn jogar(exercicio: &Exercicio, jogo: Option<&Executavel>) -> Saida {
    let Some(jogo) = jogo else {
        let licao = exercicio.licao(0);
        return Err(format!("o main ainda está vazio; comece por {}", licao.display()).into());
    };
    let mut comando = jogo.comando(&[]);
    comando.args(env::args_os().skip(1)).current_dir(env::current_dir()?);
    let escolheu_um_mapa = env::args_os().skip(1).any(|opcao| opcao == "--mapa");
    if !escolheu_um_mapa && !abre_sem_mapa(jogo) {
        comando.arg("--mapa").arg(raiz().join(MAPA_DE_TREINO));
    }
    Ok(rodar_neste_terminal(&mut comando)?)
}

fn abre_sem_mapa(jogo: &Executavel) -> bool {
    jogo.rodar(&[], "", false).codigo == Some(0)
}

/// O cargo, pronto para compilar o jogo só com as construções que o jogo usa.
fn cargo_do_jogo(exercicio: &Exercicio, comando: &[&str]) -> Command {
    let mut cargo = cargo();
    cargo.args(comando).args(["-p", PACOTE, "--no-default-features", "--features"]);
    cargo.arg(Construcao::usadas_por(exercicio).join(","));
    cargo
}

fn compilar(exercicio: &Exercicio, comando: &[&str]) -> Result<PathBuf, Box<dyn Error>> {
    let mut cargo = cargo_do_jogo(exercicio, comando);
    cargo.args(["--bin", PACOTE]);
    let compilados = Compilados::de(cargo)?;
    // O primeiro `?` é o de um cargo que parou; o segundo, o de um código que não compila.
    let executavel = compilados.resultado(PACOTE)??;
    if !compilados.avisos.is_empty() && !pediram_o_relatorio() {
        cli::avisar(compilados.avisos);
    }
    Ok(executavel)
}

/// Compila o jogo, mesmo que algum arquivo tenha voltado com uma data antiga.
fn compilar_a_versao_do_disco(exercicio: &Exercicio) -> Result<PathBuf, Box<dyn Error>> {
    let anotacao = env::current_exe()?.with_extension("fontes");
    // Os textos são lidos antes de compilar, porque o leitor pode salvar de novo durante a compilação.
    let fontes = exercicio.fontes();
    let mut executavel = compilar(exercicio, &["build"])?;
    let no_disco = Versao::new(&executavel, fontes.clone())?;
    if let Some(compilada) = Versao::anotada_em(&anotacao)
        && no_disco.mudou_sem_o_cargo_notar(&compilada)
    {
        no_disco.renovar_as_datas(&compilada)?;
        executavel = compilar(exercicio, &["build"])?;
    }
    Versao::new(&executavel, fontes)?.anotar_em(&anotacao)?;
    Ok(executavel)
}

/// O erro que o jogo daria ao ser compilado para o navegador, onde não há o crossterm.
///
/// O leitor pode não ter instalado o Rust para o navegador. Por isso a compilação é simulada: o jogo
/// é compilado para este computador, mas sem o crossterm e com `target_family = "wasm"`.
pub fn erro_sem_o_terminal() -> Result<Option<ErroDeCompilacao>, Box<dyn Error>> {
    let exercicio = Exercicio::de_numero("jogo")?;
    let principal = match env::var_os(FONTE_AVULSA) {
        Some(avulso) => PathBuf::from(avulso),
        None if env::var_os(AVULSO).is_some() => return Ok(None),
        None => raiz().join(exercicio.arquivo()),
    };
    let mut compilados = Compilados::de(cargo_do_jogo(&exercicio, &["build", "--lib"]))?;
    compilados.proibir("crossterm");
    let mut rustc = compilados.rustc(&principal)?;
    rustc.args(["--cfg=target_family=\"wasm\"", "-Aexplicit_builtin_cfgs_in_flags"]);
    rustc.args(["--emit=metadata", "--error-format=json", "--out-dir", &crate::pasta()]);
    let saida = rustc.output()?.stderr;

    // No navegador, o que falta é sempre um nome. Um erro de outro tipo, ou de dentro de uma macro,
    // é culpa da simulação.
    let diagnosticos = serde_json::Deserializer::from_slice(&saida).into_iter::<Value>();
    for diagnostico in diagnosticos.flatten() {
        let Some(erro) = ErroDeCompilacao::ler(&diagnostico) else { continue };
        let fora_de_macro = diagnostico["spans"][0]["expansion"].is_null();
        if fora_de_macro && NOME_QUE_NAO_EXISTE.contains(&erro.codigo.as_str()) {
            return Ok(Some(erro));
        }
    }
    Ok(None)
}

/// Os `#[test]` do jogo, que são testes comuns do Rust. Cada um aparece com o seu nome, porque é pelo
/// nome que o editor pede um teste.
fn testes_do_leitor(exercicio: &Exercicio) -> Result<Vec<TesteARodar>, Box<dyn Error>> {
    if !exercicio.tem_testes_do_leitor() {
        return Ok(Vec::new());
    }
    let caminho = compilar(exercicio, &["test", "--no-run"])?;
    let executavel = Executavel::new(Autoria::DoLeitor(caminho), prazos::de_um_teste_do_leitor());
    let ignorados = nomes_dos_testes(&executavel, &["--list".into(), "--ignored".into()]);

    let mut testes = Vec::new();
    for nome in nomes_dos_testes(&executavel, &["--list".into()]) {
        let executavel = executavel.clone();
        testes.push(TesteARodar {
            nome: nome.clone(),
            ignorado: ignorados.contains(&nome),
            rodar: Box::new(move || rodar_teste(&executavel, &nome)),
        });
    }
    Ok(testes)
}

fn nomes_dos_testes(executavel: &Executavel, opcoes: &[String]) -> Vec<String> {
    let lista = executavel.rodar(opcoes, "", false).saida;
    lista.lines().filter_map(|linha| linha.strip_suffix(": test")).map(String::from).collect()
}

fn rodar_teste(executavel: &Executavel, nome: &str) -> Result<(), String> {
    let opcoes = [nome, "--exact", "--include-ignored", "--nocapture", "--color=never"];
    let execucao = executavel.rodar(&opcoes.map(String::from), "", false);
    match execucao.codigo {
        Some(0) => Ok(()),
        Some(_) => Err(sanear(&format!("{}{}", execucao.erros, execucao.saida))),
        None => Err(sanear(&execucao.to_string())),
    }
}
