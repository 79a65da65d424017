//! Confere o jogo que o leitor escreve do zero. Chamado de outro jeito, este executável é também o
//! nosso jogo, de onde saem os quadros esperados.

mod andares;
mod casos;
mod cena;
mod encolher;
mod escolhas;
// As marcas dos passos ficam no fim das linhas, e o rustfmt as tiraria do lugar.
#[rustfmt::skip]
#[path = "solucao/main.rs"]
mod nosso;
mod pagina;
mod partidas;
mod passos_da_luta;
mod passos_do_mapa;
mod passos_do_tempo;
mod passos_dos_itens;
mod quadro;
mod salve;
mod sorteios;
#[cfg(unix)]
mod terminal;

fn main() -> std::process::ExitCode {
    tutor::conferir_programa("jogo", casos::PASSOS, nosso::main)
}
