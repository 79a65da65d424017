//! `cargo desafios observar`: um veredito a cada vez que o leitor salva.

use std::error::Error;
use std::fs;
use std::process::ExitCode;
use std::time::SystemTime;

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::{maiuscula, sanear};
use tutor::catalogo::{Catalogo, Exercicio};
use tutor::{Veredito, raiz};

use crate::lista::{proximo, sugestao};
use crate::oficina::{self, Estado};
use crate::socorro::dicas_de;
use crate::teclado::{Escolha, Teclado};

pub fn observar(catalogo: &Catalogo, primeiro: Option<&Exercicio>) -> Saida {
    let mut vistas = datas(catalogo);
    let mut estados = oficina::conferir_os_mexidos(&catalogo.0)?;
    let eh_o_primeiro =
        |exercicio: &Exercicio| primeiro.is_some_and(|um| um.alvo == exercicio.alvo);
    let da_vez = catalogo.0.iter().position(eh_o_primeiro).or(proximo(&estados));
    let mut pedido = Escolha::Conferir(da_vez.unwrap_or(estados.len() - 1));
    let (teclado, mut indice, mut parte) = (Teclado::new()?, 0, 0);
    loop {
        let mut falha = None;
        match pedido {
            Escolha::Sair => return Ok(ExitCode::SUCCESS),
            Escolha::Proximo => {
                pedido = Escolha::Conferir(seguinte(&estados, indice));
                continue;
            }
            Escolha::Conferir(novo) => {
                cli::imprimir(format!("Conferindo {}...\n", catalogo.0[novo].numero))?;
                match oficina::conferir_um(&catalogo.0[novo]) {
                    Ok(estado) => estados[novo] = estado,
                    Err(causa) => falha = Some(causa),
                }
                // Se o erro não está em nenhum passo, a dica é a daquele em que o leitor estava.
                let anterior = if novo == indice { parte } else { 0 };
                parte = estados[novo].parte_da_vez(&catalogo.0[novo]).unwrap_or(anterior);
                indice = novo;
            }
            Escolha::Dica | Escolha::Cena => {}
        }
        let exercicio = &catalogo.0[indice];
        teclado.limpar_a_tela()?;
        cli::imprimir(match falha {
            Some(causa) => sanear(&format!("{} não foi conferido: {causa}\n", exercicio.numero)),
            None => boletim(catalogo, &estados, indice),
        })?;
        if pedido == Escolha::Dica {
            cli::imprimir(dicas_de(&exercicio.partes[parte], None)? + "\n")?;
        } else if pedido == Escolha::Cena && estados[indice].0.is_err() {
            cli::imprimir("A cena só abre quando o arquivo compila.\n\n")?;
        } else if pedido == Escolha::Cena {
            abrir_cena(exercicio, parte).unwrap_or_else(cli::avisar);
        }
        cli::imprimir(format!("Salve um desafio para conferi-lo. {}\n", teclado.legenda()))?;
        pedido = teclado.esperar(|| recem_salvo(catalogo, &mut vistas).map(Escolha::Conferir))?;
    }
}

/// O primeiro por resolver depois do `atual`. Do fim do curso, volta-se ao começo.
fn seguinte(estados: &[Estado], atual: usize) -> usize {
    let mut outros = (atual + 1..estados.len()).chain(0..atual);
    outros.find(|&indice| !estados[indice].esta_resolvido()).unwrap_or(atual)
}

fn abrir_cena(exercicio: &Exercicio, parte: usize) -> Result<(), Box<dyn Error>> {
    oficina::cena(exercicio, exercicio.eh_construcao().then_some(parte + 1), false)?.status()?;
    Ok(())
}

/// Como está o arquivo. De uma construção, só o primeiro passo pendente é explicado: os seguintes
/// dependem dele.
fn boletim(catalogo: &Catalogo, estados: &[Estado], indice: usize) -> String {
    let (exercicio, estado) = (&catalogo.0[indice], &estados[indice]);
    let mut texto = format!("{} {}: {}\n", exercicio.numero, exercicio.titulo, estado.rotulo());
    if exercicio.eh_construcao() && !estado.esta_resolvido() {
        for (passo, (parte, veredito)) in (1..).zip(exercicio.partes.iter().zip(estado.vereditos()))
        {
            let situacao = match veredito {
                Veredito::Resolvido => "passa",
                Veredito::PorFazer { .. } => "por fazer",
                Veredito::Falhando { .. } => "falha",
            };
            texto += &format!("  {passo:2}. {:40}{situacao}\n", parte.titulo);
        }
    }
    let detalhes = match (&estado.0, estado.pendente().map(|parte| &estado.vereditos()[parte])) {
        (Err(erros), _) => sanear(&erros.to_string()),
        (_, Some(Veredito::Falhando { queixas, .. })) => sanear(queixas),
        (_, Some(Veredito::PorFazer { falta, .. })) => maiuscula(falta) + "\n",
        _ => format!("{}\n{}", exercicio.parabens(), sugestao(catalogo, estados)),
    };
    let testes = estado.testes_que_falham().iter().map(|queixa| format!("{queixa}\n"));
    format!("{texto}\n{detalhes}\n{}", String::from_iter(testes))
}

/// Quando cada arquivo do leitor foi salvo.
fn datas(catalogo: &Catalogo) -> Vec<Option<SystemTime>> {
    let data = |exercicio: &Exercicio| {
        let arquivos = exercicio.arquivos().into_iter();
        arquivos.filter_map(|um| fs::metadata(raiz().join(um)).ok()?.modified().ok()).max()
    };
    catalogo.0.iter().map(data).collect()
}

/// O índice de um desafio que foi salvo desde a última olhada.
fn recem_salvo(catalogo: &Catalogo, vistas: &mut [Option<SystemTime>]) -> Option<usize> {
    // Um editor pode apagar o arquivo por um instante, enquanto o salva.
    let mudou = |&(indice, data): &(usize, Option<_>)| data.is_some() && data != vistas[indice];
    let (indice, data) = datas(catalogo).into_iter().enumerate().find(mudou)?;
    vistas[indice] = data;
    Some(indice)
}

#[cfg(test)]
mod testes {
    use super::*;

    #[test]
    fn o_seguinte_pula_os_resolvidos_e_da_a_volta() {
        let resolvido = || Estado::com(vec![Veredito::Resolvido]);
        let quebrado = Estado::quebrado;
        let estados = [quebrado(), resolvido(), quebrado(), resolvido()];
        assert_eq!([0, 1, 2, 3].map(|atual| seguinte(&estados, atual)), [2, 2, 0, 0]);
        assert_eq!(seguinte(&[resolvido(), resolvido()], 1), 1);
    }
}
