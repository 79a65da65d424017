//! O `main` dos executáveis de teste.
//!
//! O mesmo executável faz vários serviços, conforme as variáveis de ambiente que recebe: roda um caso
//! ou um teste do leitor, como processo filho; abre uma cena; ou confere o arquivo inteiro.

use std::process::{Command, ExitCode};
use std::{env, fs};

use cap12_mapa::cli::{self, Saida};
use libtest_mimic::Trial;

use super::argumentos::ArgumentosDosTestes;
use super::caso::atender_pedido_de_caso;
use super::partes::{ParteAConferir, TesteARodar, conferir_partes, nome_do_teste};
use super::relatorio::contar_que_nao_compila;
use super::teste_do_leitor::atender_pedido_de_teste;
use crate::cenas::pedido::atender_pedido_de_cena;
use crate::compilacao::compilar;
use crate::compilacao::versao::Versao;
use crate::curso::exercicio::Exercicio;
use crate::{Desafio, TesteDoLeitor, Veredito, rodar_neste_terminal};

/// Com esta variável de ambiente, o executável confere o código com que foi compilado, mesmo que o
/// arquivo do leitor seja outro. Se o executável confere um programa inteiro, a variável traz o
/// caminho desse programa.
pub const AVULSO: &str = "TUTOR_AVULSO";

/// Confere um arquivo do leitor. Os `textos_compilados` são o conteúdo, na hora da compilação, desse
/// arquivo e das construções que ele usa.
///
/// Um teste falha se algum caso falha, é ignorado se algum caso chega a um `todo!()`, e só passa se
/// todos os casos passam.
pub fn conferir(desafios: &[Desafio], textos_compilados: &[&[u8]]) -> ExitCode {
    atender_pedido_de_teste();
    atender_pedido_de_caso(desafios);
    match conferir_o_arquivo(desafios, textos_compilados) {
        Ok(saida) => saida,
        Err(erro) => {
            cli::avisar(erro);
            ExitCode::FAILURE
        }
    }
}

fn conferir_o_arquivo(desafios: &[Desafio], textos_compilados: &[&[u8]]) -> Saida {
    let numero = desafios[0].construcao().unwrap_or(desafios[0].numero);
    let exercicio = Exercicio::de_numero(numero)?;
    if env::var_os(AVULSO).is_none() {
        let este_executavel = env::current_exe()?;
        let compilada = Versao::embutida(&exercicio, &este_executavel, textos_compilados)?;
        let no_disco = Versao::no_disco(&exercicio, &este_executavel)?;
        if no_disco.mudou_sem_o_cargo_notar(&compilada) {
            no_disco.renovar_as_datas(&compilada)?;
            return recompilar_e_rodar(&exercicio);
        }
    }
    if let Some(saida) = atender_pedido_de_cena(desafios) {
        return Ok(saida);
    }
    let partes = desafios.iter().copied().map(ParteAConferir::do_desafio).collect();
    let testes = TesteDoLeitor::todos().into_iter().map(preparar_teste).collect();
    Ok(conferir_partes(&exercicio, partes, testes))
}

fn preparar_teste(teste: &'static TesteDoLeitor) -> TesteARodar {
    TesteARodar {
        nome: teste.nome().into(),
        ignorado: teste.eh_ignorado() || teste.esta_por_escrever(),
        rodar: Box::new(|| teste.rodar(&[]).map_err(|falha| falha.to_string())),
    }
}

/// Faz um executável novo, e o roda no lugar deste, com os mesmos argumentos.
fn recompilar_e_rodar(exercicio: &Exercicio) -> Saida {
    // O Windows não deixa escrever por cima de um programa aberto, mas deixa mudar o nome dele.
    let este_executavel = env::current_exe()?;
    fs::rename(&este_executavel, este_executavel.with_extension("velho"))?;

    let compilados = compilar(&[(exercicio.capitulo, &exercicio.alvo)])?;
    match compilados.resultado(&exercicio.alvo)? {
        Ok(novo) => {
            let mut comando = Command::new(novo);
            comando.env(AVULSO, "1").args(env::args_os().skip(1));
            Ok(rodar_neste_terminal(&mut comando)?)
        }
        Err(erros) => Ok(contar_que_nao_compila(erros)),
    }
}

/// Confere as nossas soluções, com os mesmos casos. Aqui, um `todo!()` é uma falha.
pub fn conferir_solucoes(desafios: &[&[Desafio]]) -> ExitCode {
    let desafios = desafios.concat();
    atender_pedido_de_teste();
    atender_pedido_de_caso(&desafios);
    if let Some(saida) = atender_pedido_de_cena(&desafios) {
        return saida;
    }
    let testes = desafios.into_iter().map(teste_da_solucao).collect();
    let mut argumentos = ArgumentosDosTestes::ler();
    argumentos.abreviar();
    argumentos.rodar(testes)
}

fn teste_da_solucao(desafio: Desafio) -> Trial {
    let parte = ParteAConferir::do_desafio(desafio);
    let nome = format!("solucao_{}", nome_do_teste(&parte.numero).trim_start_matches("desafio_"));
    Trial::test(nome, move || match (parte.julgar)() {
        Veredito::Resolvido => Ok(()),
        Veredito::Falhando { queixas, .. } => Err(queixas.into()),
        Veredito::PorFazer { falta, .. } => Err(falta.into()),
    })
}
