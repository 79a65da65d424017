//! O progresso do leitor: a lista inteira, ou um desafio a cada vez que ele salva.

use std::time::Duration;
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
    let datas = || -> Vec<_> {
        let data = |exercicio: &Exercicio| {
            fs::metadata(raiz().join(exercicio.arquivo())).and_then(|dados| dados.modified()).ok()
        };
        catalogo.0.iter().map(data).collect()
    };
    let mut vistas = datas();
    let mut estados = conferir_todos(catalogo)?;
    let mut da_vez = catalogo
        .0
        .iter()
        .position(|exercicio| primeiro.is_some_and(|primeiro| primeiro.alvo == exercicio.alvo));
    da_vez = da_vez.or(proximo(&estados));
    loop {
        if let Some(indice) = da_vez {
            let exercicio = &catalogo.0[indice];
            let [estado] = &oficina::conferir(&[exercicio])?[..] else { continue };
            estados[indice] = estado.clone();
            let detalhes = match estado {
                Ok(Veredito::Falhando(detalhes)) | Err(detalhes) => sanear(detalhes),
                _ => sugestao(catalogo, &estados),
            };
            let regua = "=".repeat(78);
            cli::imprimir(format!(
                "\n{regua}\n{} {}: {}\n\n{detalhes}\n",
                exercicio.numero,
                exercicio.titulo,
                rotulo(estado)
            ))?;
        }
        cli::imprimir("Salve um desafio para conferi-lo. Ctrl-C sai.\n")?;
        da_vez = None;
        while da_vez.is_none() {
            thread::sleep(INTERVALO);
            // Um editor pode apagar o arquivo por um instante, enquanto o salva.
            let novas = datas();
            da_vez =
                novas.iter().zip(&vistas).position(|(nova, vista)| nova.is_some() && nova != vista);
            if let Some(indice) = da_vez {
                vistas[indice] = novas[indice];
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
        Ok(Veredito::PorFazer { feitos, total }) => format!("por fazer ({feitos} de {total})"),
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
    format!(
        "Próximo: {numero} {titulo}\n  abra     {}\n  confira  {}\n  dica     cargo desafios dica {numero}\n  cena     cargo desafios jogar {numero}\n",
        exercicio.arquivo().display(),
        exercicio.comando()
    )
}
