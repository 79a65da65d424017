//! Cada caso roda num processo à parte: o pai pede o caso, e o filho o roda e anuncia o resultado.

use std::{env, panic, process};

use serde::{Deserialize, Serialize};

use super::panico::Panico;
use crate::processos::filho::{self, SaidaDoFilho};
use crate::processos::prazos;
use crate::{Caso, Desafio};

const PEDIDO_DE_CASO: &str = "TUTOR_CASO";

#[derive(Serialize, Deserialize)]
pub enum ResultadoDoCaso {
    Passou,
    /// Com o lugar do `todo!()`.
    PorFazer(String),
    /// Com a queixa.
    Falhou(String),
    /// O filho não chegou ao fim. Também traz a queixa.
    Travou(String),
}

// ---- O lado do pai

pub fn rodar_caso(desafio: &Desafio, indice: usize) -> ResultadoDoCaso {
    let pedido = format!("{indice} {}", desafio.numero);
    match filho::chamar_filho(&[(PEDIDO_DE_CASO, &pedido)], prazos::de_um_caso()) {
        Ok(saida) => ler_o_resultado(&saida),
        Err(erro) => ResultadoDoCaso::Falhou(format!("não foi possível rodar o caso: {erro}")),
    }
}

fn ler_o_resultado(saida: &SaidaDoFilho) -> ResultadoDoCaso {
    match serde_json::from_str(&saida.resultado) {
        Ok(ResultadoDoCaso::Falhou(queixa)) => ResultadoDoCaso::Falhou(completar(&queixa, saida)),
        Ok(resultado) => resultado,
        Err(_) => {
            let causa = saida.interrupcao.as_deref().unwrap_or("o programa acabou no meio do caso");
            ResultadoDoCaso::Travou(completar(causa, saida))
        }
    }
}

/// A queixa, junto com o cenário, o momento da falha e o que o leitor imprimiu.
fn completar(queixa: &str, saida: &SaidaDoFilho) -> String {
    let mut texto = String::new();
    let cenario = saida.cenario.trim_end();
    if !cenario.is_empty() {
        texto += &format!("O menor cenário em que falha: {cenario}\n\n");
    }
    texto += queixa;
    if !saida.momento.is_empty() {
        texto += &format!("\n\n{}", saida.momento.trim_end());
    }
    let impresso = saida.impresso.to_string();
    if !impresso.trim().is_empty() {
        texto += &format!("\n\nO seu código imprimiu:\n{}", impresso.trim_end());
    }
    texto
}

// ---- O lado do filho

/// Se um pai pediu um caso a este processo, roda o caso e encerra o processo.
pub fn atender_pedido_de_caso(desafios: &[Desafio]) {
    let Ok(pedido) = env::var(PEDIDO_DE_CASO) else { return };
    let (indice, numero) = pedido.split_once(' ').expect("o pai manda índice e número");
    let indice: usize = indice.parse().expect("o índice é um número");
    let desafio =
        desafios.iter().find(|desafio| desafio.numero == numero).expect("o pai conhece o desafio");
    let Caso(_, conferir) = desafio.casos[indice];

    filho::comecar_como_filho();
    panic::set_hook(Box::new(|panico| match Panico::new(panico) {
        Panico::PorFazer(lugar) => por_fazer(&lugar),
        Panico::Falha(queixa) => concluir(ResultadoDoCaso::Falhou(queixa)),
    }));
    conferir();
    concluir(ResultadoDoCaso::Passou);
}

/// Encerra o caso como por fazer, por causa do `todo!()` que está neste lugar.
pub fn por_fazer(lugar: &str) -> ! {
    concluir(ResultadoDoCaso::PorFazer(lugar.into()))
}

/// Anuncia o resultado ao pai, e encerra o processo.
pub fn concluir(resultado: ResultadoDoCaso) -> ! {
    filho::anunciar_resultado(&serde_json::to_string(&resultado).unwrap_or_default());
    process::exit(0)
}
