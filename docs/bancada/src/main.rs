//! A bancada: `cargo run --release --manifest-path docs/bancada/Cargo.toml`.
//!
//! Aceita os nomes das partes a rodar (`visao`, `caminhos`, `escala`, `licoes`, `teclas`). Sem
//! `--release`, só a parte `teclas` faz sentido, e é só ela que roda.

mod caminhos;
mod concorrentes;
mod escala;
mod licoes;
mod mapas;
mod medida;
mod sessao;
mod teclas;
mod visao;

use std::process::ExitCode;

/// O nome de uma comparação, e quantas vezes somos mais rápidos nela.
type Razoes = Vec<(&'static str, f64)>;

fn main() -> ExitCode {
    let partes = [
        ("visao", visao::medir as fn() -> Razoes),
        ("caminhos", caminhos::medir),
        ("escala", escala::medir),
        ("licoes", licoes::medir),
        ("teclas", teclas::medir),
    ];
    let mut pedidas: Vec<String> = std::env::args().skip(1).collect();
    if let Some(estranha) =
        pedidas.iter().find(|pedida| partes.iter().all(|(nome, _)| nome != pedida))
    {
        eprintln!("erro: não há a parte {estranha:?}; use {:?}", partes.map(|(nome, _)| nome));
        return ExitCode::from(2);
    }
    if cfg!(debug_assertions) {
        pedidas = vec!["teclas".into()];
    }

    let mut razoes = Vec::new();
    for (numero, (nome, medir)) in (1..).zip(partes) {
        if pedidas.is_empty() || pedidas.iter().any(|pedida| pedida == nome) {
            println!("\n## {nome} ({numero} de {})\n", partes.len());
            razoes.extend(medir());
        }
    }
    println!();
    razoes.iter().for_each(|(nome, razao)| println!("razao {nome}={razao:.2}"));
    ExitCode::SUCCESS
}
