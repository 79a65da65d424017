//! Uma construção em que o leitor escreve o programa inteiro. Ele é um pacote à parte, que só é
//! compilado aqui; por isso, um erro nele não impede mais nada.

use std::error::Error;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::sanear;

use crate::arnes::{Extra, Prova, conferir_provas, recusar};
use crate::catalogo::Exercicio;
use crate::compilacao::{Compilados, cargo};
use crate::executavel::{Executavel, PEDIDO_DO_NOSSO};
use crate::filho::PRAZO_EM_CASOS;
use crate::minhas::Construcao;
use crate::recompilacao::{AVULSO, datar};
use crate::{ErroDeCompilacao, NaoCompila, PEDIDO_DE_CENA, PEDIDO_DE_RELATORIO, PassoDePrograma};
use crate::{ceder_a_vez, ler, raiz};

/// O pacote, e o executável dele.
pub const PACOTE: &str = "jogo_do_zero";
/// No lugar de um caminho em [`AVULSO`], pede que o programa conferido seja o nosso.
pub const NOSSO: &str = "nosso";
/// Junto com [`AVULSO`], diz onde está o `main.rs` do programa conferido.
pub const FONTE_AVULSA: &str = "TUTOR_FONTE";
/// Para jogar enquanto o programa ainda não sorteia andares.
const MAPA_DE_TREINO: &str = "docs/do_zero/mapas/vazio.txt";

/// O `main` do executável de teste. O `nosso` é o `main` da nossa solução.
pub fn conferir_programa(
    nome: &str,
    passos: &'static [PassoDePrograma],
    nosso: fn() -> ExitCode,
) -> ExitCode {
    if env::var_os(PEDIDO_DO_NOSSO).is_some() {
        return nosso();
    }
    conferir(nome, passos).unwrap_or_else(|erro| match erro.downcast::<NaoCompila>() {
        Ok(erros) => recusar(*erros),
        Err(outro) => {
            cli::avisar(outro);
            ExitCode::FAILURE
        }
    })
}

fn conferir(nome: &str, passos: &'static [PassoDePrograma]) -> Saida {
    let (exercicio, mut extras) = (Exercicio::de_numero(nome)?, Vec::new());
    let jogo = match env::var_os(AVULSO) {
        Some(caminho) => Some(Executavel::new((caminho != NOSSO).then(|| caminho.into()), 1)),
        None if exercicio.foi_mexido() => {
            let executavel = compilar_em_dia(&exercicio)?;
            extras = testes_do_leitor(&exercicio)?;
            Some(Executavel::new(Some(executavel), 1))
        }
        None => None,
    };
    let saida = if env::var_os(PEDIDO_DE_CENA).is_some() {
        jogar(jogo.as_ref().ok_or(format!(
            "o main ainda está vazio; comece por {}",
            exercicio.licao(0).display()
        ))?)
    } else {
        let provas = exercicio.ordem_dos_passos().into_iter().map(|passo| {
            let numero = exercicio.partes[passo - 1].numero.clone();
            let jogo = jogo.clone();
            Prova {
                numero: numero.clone(),
                julgar: Box::new(move || passos[passo - 1].julgar(&numero, jogo.as_ref())),
            }
        });
        Ok(conferir_provas(&exercicio, provas.collect(), extras))
    };
    jogo.inspect(|jogo| _ = fs::remove_dir_all(jogo.pasta()));
    saida
}

fn jogar(jogo: &Executavel) -> Saida {
    let mut opcoes = Vec::from_iter(env::args_os().skip(1));
    if !opcoes.iter().any(|opcao| opcao == "--mapa") && jogo.rodar(&[], "", false).codigo != Some(0)
    {
        opcoes.extend(["--mapa".into(), raiz().join(MAPA_DE_TREINO).into()]);
    }
    Ok(ceder_a_vez(jogo.comando(&[]).args(opcoes).current_dir(env::current_dir()?))?)
}

/// O cargo, pronto para compilar o jogo só com as construções que ele usa.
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
    let executavel = compilados.resultado(PACOTE)??;
    if !compilados.avisos.is_empty() && env::var_os(PEDIDO_DE_RELATORIO).is_none() {
        cli::avisar(compilados.avisos);
    }
    Ok(executavel)
}

/// O erro que o jogo daria ao ser compilado para o navegador, onde não há o crossterm. Para não
/// depender do Rust de lá, o daqui finge que é ele.
pub fn erro_sem_o_terminal() -> Result<Option<ErroDeCompilacao>, Box<dyn Error>> {
    let exercicio = Exercicio::de_numero("jogo")?;
    let principal = match env::var_os(FONTE_AVULSA) {
        Some(avulso) => PathBuf::from(avulso),
        None if env::var_os(AVULSO).is_some() => return Ok(None),
        None => raiz().join(exercicio.arquivo()),
    };
    let mut compilados = Compilados::de(cargo_do_jogo(&exercicio, &["build", "--lib"]))?;
    compilados.esquecer("crossterm");
    let mut rustc = compilados.rustc(&principal)?;
    rustc.args(["--cfg=target_family=\"wasm\"", "-Aexplicit_builtin_cfgs_in_flags"]);
    rustc.args(["--emit=metadata", "--error-format=json", "--out-dir", &crate::pasta()]);
    let saida = rustc.output()?.stderr;
    let diagnosticos = serde_json::Deserializer::from_slice(&saida).into_iter().flatten();
    // O que falta lá é sempre um nome. Outro erro, ou um de dentro de uma macro, é culpa do fingimento.
    let fora_de_macro = |um: &serde_json::Value| um["spans"][0]["expansion"].is_null();
    let mut erros = diagnosticos.filter(fora_de_macro).filter_map(|um| ErroDeCompilacao::ler(&um));
    Ok(erros.find(|erro| ["E0425", "E0432", "E0433"].contains(&erro.codigo.as_str())))
}

/// Se os arquivos mudaram e o cargo não fez nada, é porque algum voltou com a data antiga.
fn compilar_em_dia(exercicio: &Exercicio) -> Result<PathBuf, Box<dyn Error>> {
    let (anotacao, fontes) = (env::current_exe()?.with_extension("fontes"), exercicio.fontes());
    let anotado = fs::read_to_string(&anotacao).unwrap_or_default();
    let mut executavel = compilar(exercicio, &["build"])?;
    let data =
        |executavel: &PathBuf| fs::metadata(executavel)?.modified().map(|data| format!("{data:?}"));
    let (data_anotada, fontes_anotadas) = anotado.split_once('\n').unwrap_or_default();
    if data_anotada == data(&executavel)? && fontes_anotadas != format!("{fontes:?}") {
        fontes.iter().try_for_each(|(arquivo, _)| datar(arquivo))?;
        executavel = compilar(exercicio, &["build"])?;
    }
    fs::write(anotacao, format!("{}\n{fontes:?}", data(&executavel)?))?;
    Ok(executavel)
}

/// Os `#[test]` do leitor, cada um com o seu nome, que é por onde o editor os pede. Quem os roda é o
/// arnês comum do Rust.
fn testes_do_leitor(exercicio: &Exercicio) -> Result<Vec<Extra>, Box<dyn Error>> {
    let tem_teste = |arquivo: &PathBuf| ler(arquivo).is_ok_and(|texto| texto.contains("#[test]"));
    if !exercicio.arquivos().iter().any(tem_teste) {
        return Ok(Vec::new());
    }
    let testes = Executavel::new(Some(compilar(exercicio, &["test", "--no-run"])?), PRAZO_EM_CASOS);
    let listar = |opcoes: &[&str]| -> Vec<String> {
        let opcoes = Vec::from_iter(opcoes.iter().map(|&opcao| opcao.into()));
        let lista = testes.rodar(&opcoes, "", false).saida;
        lista.lines().filter_map(|linha| linha.strip_suffix(": test")).map(String::from).collect()
    };
    let ignorados = listar(&["--list", "--ignored"]);
    let extra = |nome: String| {
        let testes = testes.clone();
        Extra {
            nome: nome.clone(),
            ignorado: ignorados.contains(&nome),
            rodar: Box::new(move || testar(&testes, &nome)),
        }
    };
    Ok(listar(&["--list"]).into_iter().map(extra).collect())
}

fn testar(testes: &Executavel, nome: &str) -> Result<(), String> {
    let opcoes = [nome, "--exact", "--include-ignored", "--nocapture", "--color=never"];
    let corrida = testes.rodar(&opcoes.map(String::from), "", false);
    match corrida.codigo {
        Some(0) => Ok(()),
        Some(_) => Err(sanear(&(corrida.erros + &corrida.saida))),
        None => Err(sanear(&corrida.to_string())),
    }
}
