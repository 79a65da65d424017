//! `cargo desafios observar`: um veredito a cada vez que o leitor salva.

use std::time::{Duration, SystemTime};
use std::{fs, thread};

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::sanear;
use tutor::Veredito;
use tutor::guia::raiz;
use tutor::pecas::novidade;

use crate::catalogo::{Catalogo, Exercicio};
use crate::lista::{proximo, sugestao};
use crate::oficina::{self, Estado};

const INTERVALO: Duration = Duration::from_millis(100);

/// Só termina com Ctrl-C.
pub fn observar(catalogo: &Catalogo, primeiro: Option<&Exercicio>) -> Saida {
    let mut vistas = datas(catalogo);
    let mut estados = oficina::conferir(&catalogo.0)?;
    let eh_o_primeiro =
        |exercicio: &Exercicio| primeiro.is_some_and(|um| um.alvo == exercicio.alvo);
    let mut da_vez = catalogo.0.iter().position(eh_o_primeiro).or(proximo(&estados));
    loop {
        if let Some(indice) = da_vez {
            estados[indice] = oficina::conferir_um(&catalogo.0[indice])?;
            cli::imprimir(format!(
                "\n{}\n{}",
                "=".repeat(78),
                boletim(catalogo, &estados, indice)
            ))?;
        }
        cli::imprimir("Salve um desafio para conferi-lo. Ctrl-C sai.\n")?;
        da_vez = Some(esperar_gravacao(catalogo, &mut vistas));
    }
}

/// Como está o arquivo. De uma construção, só o primeiro passo pendente é explicado: os seguintes
/// dependem dele.
fn boletim(catalogo: &Catalogo, estados: &[Estado], indice: usize) -> String {
    let (exercicio, estado) = (&catalogo.0[indice], &estados[indice]);
    let mut texto = format!("{} {}: {}\n", exercicio.numero, exercicio.titulo, estado.rotulo());
    if exercicio.eh_construcao() {
        for (passo, (parte, veredito)) in (1..).zip(exercicio.partes.iter().zip(estado.vereditos()))
        {
            let situacao = match veredito {
                Veredito::Resolvido => "passa",
                Veredito::PorFazer { .. } => "por fazer",
                Veredito::Falhando { .. } => "falha",
            };
            texto += &format!("  {passo}. {:40}{situacao}\n", parte.titulo);
        }
    }
    let detalhes = match (&estado.0, estado.pendente().map(|parte| &estado.vereditos()[parte])) {
        (Err(queixas), _) | (_, Some(Veredito::Falhando { queixas, .. })) => sanear(queixas),
        (_, Some(Veredito::PorFazer { lugar, .. })) => {
            format!("O próximo todo!() está em {lugar}\n")
        }
        _ => {
            novidade(exercicio.numero).map_or(String::new(), |texto| texto + "\n")
                + &sugestao(catalogo, estados)
        }
    };
    format!("{texto}\n{detalhes}\n")
}

/// Quando cada arquivo do leitor foi salvo.
fn datas(catalogo: &Catalogo) -> Vec<Option<SystemTime>> {
    let data = |exercicio: &Exercicio| {
        fs::metadata(raiz().join(exercicio.arquivo())).and_then(|dados| dados.modified()).ok()
    };
    catalogo.0.iter().map(data).collect()
}

/// O índice do próximo desafio a ser salvo.
fn esperar_gravacao(catalogo: &Catalogo, vistas: &mut [Option<SystemTime>]) -> usize {
    loop {
        thread::sleep(INTERVALO);
        for (indice, data) in datas(catalogo).into_iter().enumerate() {
            // Um editor pode apagar o arquivo por um instante, enquanto o salva.
            if data.is_some() && data != vistas[indice] {
                vistas[indice] = data;
                return indice;
            }
        }
    }
}
