//! O progresso do leitor: a lista inteira, ou um desafio a cada vez que ele salva.

use std::time::{Duration, SystemTime};
use std::{fs, thread};

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::sanear;
use tutor::Veredito;

use crate::catalogo::{Catalogo, Exercicio, raiz};
use crate::oficina::{self, Estado};

const INTERVALO: Duration = Duration::from_millis(100);

pub fn mostrar(catalogo: &Catalogo) -> Saida {
    let estados = conferir_todos(catalogo)?;
    let mut texto = String::new();
    for (indice, (exercicio, estado)) in catalogo.0.iter().zip(&estados).enumerate() {
        if indice == 0 || catalogo.0[indice - 1].capitulo != exercicio.capitulo {
            texto += &format!("\n{}\n", exercicio.capitulo);
        }
        texto += &format!("  {:7}{:46}{}\n", exercicio.numero, exercicio.titulo, rotulo(estado));
    }
    let resolvidos = estados.iter().filter(|estado| esta_resolvido(estado)).count();
    let barra = "#".repeat(resolvidos) + &".".repeat(estados.len() - resolvidos);
    cli::imprimir(format!(
        "{texto}\n[{barra}] {resolvidos} de {} resolvidos\n\n{}",
        estados.len(),
        sugestao(catalogo, &estados)
    ))
}

/// Só termina com Ctrl-C.
pub fn observar(catalogo: &Catalogo, primeiro: Option<&Exercicio>) -> Saida {
    let mut vistas = datas(catalogo);
    let mut estados = conferir_todos(catalogo)?;
    let eh_o_primeiro =
        |exercicio: &Exercicio| primeiro.is_some_and(|um| um.alvo == exercicio.alvo);
    let mut da_vez = catalogo.0.iter().position(eh_o_primeiro).or(proximo(&estados));
    loop {
        if let Some(indice) = da_vez {
            estados[indice] = oficina::conferir(&[&catalogo.0[indice]])?.remove(0);
            cli::imprimir(boletim(catalogo, &estados, indice))?;
        }
        cli::imprimir("Salve um desafio para conferi-lo. Ctrl-C sai.\n")?;
        da_vez = Some(esperar_gravacao(catalogo, &mut vistas));
    }
}

fn boletim(catalogo: &Catalogo, estados: &[Estado], indice: usize) -> String {
    let (Exercicio { numero, titulo, .. }, estado) = (&catalogo.0[indice], &estados[indice]);
    let detalhes = match estado {
        Ok(Veredito::Falhando(detalhes)) | Err(detalhes) => sanear(detalhes),
        Ok(Veredito::PorFazer { lugar, .. }) => format!("O próximo todo!() está em {lugar}\n"),
        Ok(Veredito::Resolvido) => sugestao(catalogo, estados),
    };
    format!("\n{}\n{numero} {titulo}: {}\n\n{detalhes}\n", "=".repeat(78), rotulo(estado))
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

fn conferir_todos(catalogo: &Catalogo) -> std::io::Result<Vec<Estado>> {
    oficina::conferir(&catalogo.0.iter().collect::<Vec<_>>())
}

fn esta_resolvido(estado: &Estado) -> bool {
    *estado == Ok(Veredito::Resolvido)
}

fn rotulo(estado: &Estado) -> String {
    match estado {
        Ok(Veredito::Resolvido) => "resolvido".into(),
        Ok(Veredito::PorFazer { feitos, total, .. }) => format!("por fazer ({feitos} de {total})"),
        Ok(Veredito::Falhando(_)) => "falhando".into(),
        Err(_) => "não compila".into(),
    }
}

/// O que já foi começado vem antes do que está intacto.
fn proximo(estados: &[Estado]) -> Option<usize> {
    let intacto = |estado: &Estado| matches!(estado, Ok(Veredito::PorFazer { feitos: 0, .. }));
    estados
        .iter()
        .position(|estado| !esta_resolvido(estado) && !intacto(estado))
        .or(estados.iter().position(intacto))
}

fn sugestao(catalogo: &Catalogo, estados: &[Estado]) -> String {
    let Some(exercicio) = proximo(estados).map(|indice| &catalogo.0[indice]) else {
        return "Você resolveu todos! Falta vencer o rei: cargo run -p jogo_final\n".into();
    };
    let Exercicio { numero, titulo, .. } = exercicio;
    let passos = [
        format!("Próximo: {numero} {titulo}"),
        format!("  abra     {}", exercicio.arquivo().display()),
        format!("  confira  {}", exercicio.comando()),
        format!("  dica     cargo desafios dica {numero}"),
        format!("  cena     cargo desafios jogar {numero}"),
    ];
    passos.join("\n") + "\n"
}
