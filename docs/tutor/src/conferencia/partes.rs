//! Confere as partes de um exercício. Para o cargo e para o nextest, cada parte é um teste.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use cap12_mapa::cli;
use libtest_mimic::Trial;

use super::argumentos::{ArgumentosDosTestes, Desfecho};
use super::relatorio::{Relatorio, imprimir_em_json, pediram_o_relatorio};
use crate::curso::exercicio::Exercicio;
use crate::{Desafio, Veredito};

/// Quantas partes do arquivo passaram nesta execução.
static RESOLVIDAS: AtomicUsize = AtomicUsize::new(0);
/// Um passo herda os erros dos anteriores. Por isso, só a primeira falha é mostrada inteira.
static JA_FALHOU: AtomicBool = AtomicBool::new(false);

/// Um exercício inteiro ou um passo, com a função que lhe dá o veredito.
pub struct ParteAConferir {
    pub numero: String,
    pub julgar: Box<dyn Fn() -> Veredito + Send>,
}

impl ParteAConferir {
    pub fn do_desafio(desafio: Desafio) -> Self {
        Self { numero: desafio.numero.into(), julgar: Box::new(move || Veredito::julgar(&desafio)) }
    }
}

/// O nome que o cargo mostra para a parte deste número: `desafio_34_1` ou `sombras_passo_4`.
pub fn nome_do_teste(numero: &str) -> String {
    if numero.contains(' ') {
        numero.replace(' ', "_passo_")
    } else {
        format!("desafio_{}", numero.to_lowercase().replace('.', "_"))
    }
}

/// Um teste que o próprio leitor escreveu, com a função que o roda.
pub struct TesteARodar {
    pub nome: String,
    pub ignorado: bool,
    pub rodar: Box<dyn FnOnce() -> Result<(), String> + Send>,
}

/// Confere as partes e roda os testes do leitor. O resultado sai como o de um `cargo test` ou, se
/// pediram o relatório, em JSON.
pub fn conferir_partes(
    exercicio: &Exercicio,
    partes: Vec<ParteAConferir>,
    testes_do_leitor: Vec<TesteARodar>,
) -> ExitCode {
    let mut argumentos = ArgumentosDosTestes::ler();
    if pediram_o_relatorio() {
        return imprimir_em_json(Ok(fazer_o_relatorio(exercicio, partes, testes_do_leitor)));
    }

    argumentos.manter_a_ordem();
    let mut testes = Vec::new();
    for parte in partes {
        testes.push(teste_da_parte(parte, exercicio, &argumentos));
    }
    for TesteARodar { nome, ignorado, rodar } in testes_do_leitor {
        let teste = Trial::test(nome, || rodar().map_err(|falha| falha.into()));
        testes.push(teste.with_ignored_flag(ignorado));
    }

    let so_listar = argumentos.so_lista();
    let saida = argumentos.rodar(testes);
    if !so_listar && RESOLVIDAS.load(Ordering::Relaxed) == exercicio.partes.len() {
        cli::avisar(exercicio.parabens());
    }
    saida
}

fn fazer_o_relatorio(
    exercicio: &Exercicio,
    mut partes: Vec<ParteAConferir>,
    testes_do_leitor: Vec<TesteARodar>,
) -> Relatorio {
    // As partes chegam na ordem em que o leitor as faz, e os vereditos saem na ordem dos números.
    partes.sort_by_key(|parte| {
        exercicio.partes.iter().position(|outra| outra.numero == parte.numero)
    });
    let mut relatorio = Relatorio::default();
    for parte in partes {
        relatorio.vereditos.push((parte.julgar)());
    }
    for TesteARodar { nome, ignorado, rodar } in testes_do_leitor {
        if ignorado {
            continue;
        }
        if let Err(falha) = rodar() {
            let queixa = format!("Um teste que você escreveu falhou ({nome}):\n{falha}\n");
            relatorio.testes_que_falham.push(queixa);
        }
    }
    relatorio
}

fn teste_da_parte(
    parte: ParteAConferir,
    exercicio: &Exercicio,
    argumentos: &ArgumentosDosTestes,
) -> Trial {
    // O jogo do zero não tem `todo!()` que mostre por onde continuar.
    let sempre_dizer_o_que_falta = exercicio.eh_programa() && exercicio.foi_mexido();

    let nome = nome_do_teste(&parte.numero);
    argumentos.teste(&nome, move || match (parte.julgar)() {
        Veredito::Resolvido => {
            RESOLVIDAS.fetch_add(1, Ordering::Relaxed);
            Desfecho::Passou
        }
        Veredito::Falhando { queixas, .. } => {
            let outra_ja_falhou = JA_FALHOU.swap(true, Ordering::Relaxed);
            let queixa = if outra_ja_falhou {
                "Também falha. Comece pelo passo que falhou antes deste.".into()
            } else {
                format!("{queixas}\nPara uma dica: cargo desafios dica {}", parte.numero)
            };
            Desfecho::Falhou(queixa)
        }
        Veredito::PorFazer { feitos, total, falta } => {
            let mut situacao = format!("por fazer ({feitos} de {total})");
            if feitos > 0 || sempre_dizer_o_que_falta {
                situacao += &format!("; {falta}");
            }
            Desfecho::PorFazer(situacao)
        }
    })
}
