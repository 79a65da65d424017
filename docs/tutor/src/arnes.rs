//! O `main` dos executáveis de teste: um desafio vira um teste só, aos olhos do cargo e do nextest.

use std::env;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Trial};

use crate::caso::atender_pedido_de_caso;
use crate::cena::atender_pedido_de_cena;
use crate::{Desafio, Veredito};

/// Com esta variável de ambiente, o executável de um desafio só imprime o seu [`Veredito`].
pub const PEDIDO_DE_RELATORIO: &str = "TUTOR_RELATORIO";

/// Confere a resposta do leitor. O teste falha se algum caso falha, é ignorado se algum chega a um
/// `todo!()`, e só passa se todos passam.
pub fn conferir(desafio: Desafio) -> ExitCode {
    let desafios = [desafio];
    atender_pedido_de_caso(&desafios);
    if let Some(saida) = atender_pedido_de_cena(&desafios) {
        return saida;
    }
    let [desafio] = desafios;
    if env::var_os(PEDIDO_DE_RELATORIO).is_some() {
        print!("{}", Veredito::julgar(&desafio).relatorio());
        return ExitCode::SUCCESS;
    }

    let argumentos = Arguments::from_args();
    // O nextest só sabe de ignorados pela listagem, e toma por aprovado todo teste que sai com 0.
    let forcado = argumentos.ignored || argumentos.include_ignored;
    let por_fazer = (argumentos.list || forcado)
        && matches!(Veredito::julgar(&desafio), Veredito::PorFazer { .. });
    let teste = Trial::ignorable_test(desafio.alvo(), move || match Veredito::julgar(&desafio) {
        Veredito::Resolvido => Ok(Completion::Completed),
        Veredito::Falhando(queixas) => {
            Err(format!("{queixas}\nPara uma dica: cargo desafios dica {}", desafio.numero).into())
        }
        Veredito::PorFazer { feitos, total, lugar } => {
            if feitos > 0 {
                println!("\nO próximo todo!() está em {lugar}");
            }
            let situacao = format!("por fazer ({feitos} de {total})");
            if forcado { Err(situacao.into()) } else { Ok(Completion::ignored_with(situacao)) }
        }
    });
    libtest_mimic::run(&argumentos, vec![teste.with_ignored_flag(por_fazer)]).exit_code()
}

/// Confere as nossas soluções, com os mesmos casos. Aqui, um `todo!()` é uma falha.
pub fn conferir_solucoes(desafios: Vec<Desafio>) -> ExitCode {
    atender_pedido_de_caso(&desafios);
    if let Some(saida) = atender_pedido_de_cena(&desafios) {
        return saida;
    }
    let teste = |desafio: Desafio| {
        Trial::test(desafio.alvo().replace("desafio", "solucao"), move || {
            match Veredito::julgar(&desafio) {
                Veredito::Resolvido => Ok(()),
                outro => Err(outro.relatorio().into()),
            }
        })
    };
    libtest_mimic::run(&Arguments::from_args(), desafios.into_iter().map(teste).collect())
        .exit_code()
}
