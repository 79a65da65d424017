//! O cronômetro.

use std::time::{Duration, Instant};

/// O nome de cada comparação, e a razão medida nela.
pub type Razoes = Vec<(&'static str, f64)>;

const DURACAO: Duration = Duration::from_millis(1500);
const RODADAS_MINIMAS: usize = 7;

/// Roda os lotes em revezamento, para que um soluço da máquina atinja a todos, e devolve os
/// microssegundos da rodada mais rápida de cada um.
pub fn revezar(lotes: &mut [&mut dyn FnMut()]) -> Vec<f64> {
    let (mut melhores, comeco, mut rodadas) = (vec![f64::INFINITY; lotes.len()], Instant::now(), 0);
    while rodadas < RODADAS_MINIMAS || comeco.elapsed() < DURACAO {
        for (lote, melhor) in lotes.iter_mut().zip(&mut melhores) {
            let largada = Instant::now();
            lote();
            *melhor = melhor.min(largada.elapsed().as_secs_f64() * 1e6);
        }
        rodadas += 1;
    }
    melhores
}

pub fn menor(valores: &[f64]) -> f64 {
    valores.iter().copied().fold(f64::INFINITY, f64::min)
}

pub fn cabecalho(colunas: &[&str]) {
    println!("| {} |\n|{}", colunas.join(" | "), "---|".repeat(colunas.len()));
}

pub fn linha(caso: &str, valores: impl IntoIterator<Item = f64>) {
    println!(
        "| {caso} |{}",
        String::from_iter(valores.into_iter().map(|valor| format!(" {valor:.2} |")))
    );
}

/// Um campo de `/proc/self/status`, em KiB. Só existe no Linux.
pub fn memoria_em_kib(campo: &str) -> Option<f64> {
    let estado = std::fs::read_to_string("/proc/self/status").ok()?;
    estado.split(campo).nth(1)?.split_whitespace().nth(1)?.parse().ok()
}
