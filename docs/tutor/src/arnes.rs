//! O `main` dos executáveis de teste. Aos olhos do cargo e do nextest, cada exercício e cada passo
//! de uma construção é um teste.

use std::env;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use cap12_mapa::cli::{self, Saida};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use libtest_mimic::{Arguments, Completion, Trial};
use serde::{Deserialize, Serialize};

use crate::caso::atender_pedido_de_caso;
use crate::catalogo::Exercicio;
use crate::cena::atender_pedido_de_cena;
use crate::filho::ECOAR;
use crate::recompilacao::recompilar_se_mudou;
use crate::teste_do_leitor::atender_pedido_de_teste;
use crate::{Desafio, NaoCompila, TesteDoLeitor, Veredito};

/// Com esta variável de ambiente, o executável só imprime, em JSON, o seu [`Relatorio`] ou os erros
/// de compilação.
pub const PEDIDO_DE_RELATORIO: &str = "TUTOR_RELATORIO";

/// Como está um arquivo do leitor que compila.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Relatorio {
    /// O de cada parte.
    pub vereditos: Vec<Veredito>,
    /// O que disse cada `#[test]` do próprio leitor que falhou.
    pub testes_que_falham: Vec<String>,
}

/// O que recebe um veredito: um exercício, ou um passo.
pub(crate) struct Prova {
    pub numero: String,
    pub julgar: Box<dyn Fn() -> Veredito + Send>,
}

impl Prova {
    /// O nome que o cargo mostra: `desafio_34_1` ou `sombras_passo_4`.
    fn nome(&self) -> String {
        match self.numero.contains(' ') {
            true => self.numero.replace(' ', "_passo_"),
            false => format!("desafio_{}", self.numero.to_lowercase().replace('.', "_")),
        }
    }
}

impl From<&Desafio> for Prova {
    fn from(&desafio: &Desafio) -> Self {
        Self { numero: desafio.numero.into(), julgar: Box::new(move || Veredito::julgar(&desafio)) }
    }
}

/// Um teste que o próprio leitor escreveu.
pub(crate) struct Extra {
    pub nome: String,
    pub ignorado: bool,
    pub rodar: Box<dyn FnOnce() -> Result<(), String> + Send>,
}

/// Quantas partes do arquivo passaram nesta execução.
static RESOLVIDOS: AtomicUsize = AtomicUsize::new(0);
/// Um passo herda os erros dos anteriores. Por isso, só a primeira falha é mostrada inteira.
static JA_FALHOU: AtomicBool = AtomicBool::new(false);

/// Confere um arquivo do leitor, dado o texto que ele e os que ele usa tinham ao ser compilados. Um
/// teste falha se algum caso falha, é ignorado se algum chega a um `todo!()`, e só passa se todos passam.
pub fn conferir(desafios: &[Desafio], compilados: &[&[u8]]) -> ExitCode {
    atender_pedido_de_teste();
    atender_pedido_de_caso(desafios);
    let conferencia = || -> Saida {
        let numero = desafios[0].construcao().unwrap_or(desafios[0].numero);
        let exercicio = Exercicio::de_numero(numero)?;
        let recompilado = recompilar_se_mudou(&exercicio, compilados)?;
        if let Some(saida) = recompilado.or_else(|| atender_pedido_de_cena(desafios)) {
            return Ok(saida);
        }
        let extras = TesteDoLeitor::todos().into_iter().map(|teste| Extra {
            nome: teste.nome().into(),
            ignorado: teste.eh_ignorado() || teste.esta_por_escrever(),
            rodar: Box::new(|| teste.rodar(&[]).map_err(|tropeco| tropeco.to_string())),
        });
        Ok(conferir_provas(
            &exercicio,
            desafios.iter().map(Prova::from).collect(),
            extras.collect(),
        ))
    };
    conferencia().inspect_err(|erro| cli::avisar(erro)).unwrap_or(ExitCode::FAILURE)
}

/// Confere as nossas soluções, com os mesmos casos. Aqui, um `todo!()` é uma falha.
pub fn conferir_solucoes(desafios: &[&[Desafio]]) -> ExitCode {
    let desafios = desafios.concat();
    atender_pedido_de_teste();
    atender_pedido_de_caso(&desafios);
    let teste = |prova: Prova| {
        let nome = format!("solucao_{}", prova.nome().trim_start_matches("desafio_"));
        Trial::test(nome, move || match (prova.julgar)() {
            Veredito::Resolvido => Ok(()),
            Veredito::Falhando { queixas: causa, .. } | Veredito::PorFazer { falta: causa, .. } => {
                Err(causa.into())
            }
        })
    };
    atender_pedido_de_cena(&desafios)
        .unwrap_or_else(|| rodar(|_| desafios.iter().map(Prova::from).map(teste).collect()))
}

pub(crate) fn conferir_provas(
    exercicio: &Exercicio,
    mut provas: Vec<Prova>,
    extras: Vec<Extra>,
) -> ExitCode {
    if env::var_os(PEDIDO_DE_RELATORIO).is_some() {
        let queixa = |Extra { nome, rodar, .. }| {
            Some(format!("Um teste que você escreveu falhou ({nome}):\n{}\n", rodar().err()?))
        };
        // As provas vêm na ordem em que se fazem, e os vereditos vão na ordem dos números.
        let posicao =
            |prova: &Prova| exercicio.partes.iter().position(|um| um.numero == prova.numero);
        provas.sort_by_key(posicao);
        let relatorio = Relatorio {
            vereditos: provas.iter().map(|prova| (prova.julgar)()).collect(),
            testes_que_falham: extras
                .into_iter()
                .filter(|um| !um.ignorado)
                .filter_map(queixa)
                .collect(),
        };
        return relatar(Ok(relatorio));
    }
    let saida = rodar(|argumentos| {
        // Um de cada vez, os passos saem na ordem em que o leitor os escreve.
        argumentos.test_threads.get_or_insert(1);
        let extras = extras.into_iter().map(|Extra { nome, ignorado, rodar }| {
            Trial::test(nome, || Ok(rodar()?)).with_ignored_flag(ignorado)
        });
        let provas = provas.into_iter().map(|prova| teste_de_prova(prova, exercicio, argumentos));
        provas.chain(extras).collect()
    });
    if RESOLVIDOS.load(Ordering::Relaxed) == exercicio.partes.len() {
        cli::avisar(exercicio.parabens());
    }
    saida
}

/// Conta que o código do leitor não compila: em JSON, a quem pediu o relatório, ou por extenso.
pub(crate) fn recusar(erros: NaoCompila) -> ExitCode {
    if env::var_os(PEDIDO_DE_RELATORIO).is_some() {
        return relatar(Err(erros));
    }
    cli::avisar(format!("O seu código não compila:\n\n{erros}"));
    ExitCode::FAILURE
}

fn relatar(relatorio: Result<Relatorio, NaoCompila>) -> ExitCode {
    print!("{}", serde_json::to_string(&relatorio).expect("é só texto e números"));
    ExitCode::SUCCESS
}

fn rodar(montar: impl FnOnce(&mut Arguments) -> Vec<Trial>) -> ExitCode {
    let (mut argumentos, filtros) = ler_argumentos();
    let testes = montar(&mut argumentos);
    let pelo_ambiente = env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|valor| valor != "0");
    ECOAR.store(argumentos.nocapture || argumentos.show_output || pelo_ambiente, Ordering::Relaxed);
    libtest_mimic::run(&com_filtros(argumentos, &filtros, &testes), testes).exit_code()
}

/// Os argumentos do libtest-mimic, mais o que só o arnês do cargo aceita: a grafia `--no-capture` e
/// os filtros depois do primeiro.
fn ler_argumentos() -> (Arguments, Vec<String>) {
    let lidos = Arguments::command()
        .mut_arg("nocapture", |opcao| opcao.alias("no-capture").overrides_with("nocapture"))
        .arg(Arg::new("outros").value_name("FILTER").action(ArgAction::Append).hide(true))
        .get_matches();
    let argumentos = Arguments::from_arg_matches(&lidos).unwrap_or_else(|erro| erro.exit());
    (argumentos, lidos.get_many("outros").unwrap_or_default().cloned().collect())
}

/// O libtest-mimic só conhece um filtro. Por isso, o teste que nenhum deles escolhe é pulado pelo
/// nome exato.
fn com_filtros(argumentos: Arguments, outros: &[String], testes: &[Trial]) -> Arguments {
    let com = |filtro: &String| Arguments { filter: Some(filtro.clone()), ..argumentos.clone() };
    let fica_de_fora = |teste: &&Trial| {
        argumentos.is_filtered_out(teste)
            && outros.iter().all(|filtro| com(filtro).is_filtered_out(teste))
    };
    let skip = testes.iter().filter(fica_de_fora).map(|teste| teste.name().into()).collect();
    Arguments { filter: None, exact: true, skip, ..argumentos }
}

fn teste_de_prova(prova: Prova, exercicio: &Exercicio, argumentos: &Arguments) -> Trial {
    // O nextest só sabe de ignorados pela listagem, e toma por aprovado todo teste que sai com 0.
    let forcado = argumentos.ignored || argumentos.include_ignored;
    let por_fazer =
        (argumentos.list || forcado) && matches!((prova.julgar)(), Veredito::PorFazer { .. });
    let sem_todo = exercicio.eh_programa() && exercicio.foi_mexido();
    let (nome, Prova { numero, julgar }) = (prova.nome(), prova);
    let teste = move || match julgar() {
        Veredito::Resolvido => {
            RESOLVIDOS.fetch_add(1, Ordering::Relaxed);
            Ok(Completion::Completed)
        }
        Veredito::Falhando { queixas, .. } => {
            if JA_FALHOU.swap(true, Ordering::Relaxed) {
                return Err("Também falha. Comece pelo passo que falhou antes deste.".into());
            }
            Err(format!("{queixas}\nPara uma dica: cargo desafios dica {numero}").into())
        }
        Veredito::PorFazer { feitos, total, falta } => {
            let mut situacao = format!("por fazer ({feitos} de {total})");
            if feitos > 0 || sem_todo {
                situacao += &format!("; {falta}");
            }
            if forcado { Err(situacao.into()) } else { Ok(Completion::ignored_with(situacao)) }
        }
    };
    Trial::ignorable_test(nome, teste).with_ignored_flag(por_fazer)
}
