//! Liga o arquivo do leitor aos casos.

#[path = "../apoio.rs"]
pub mod apoio;
mod casos;
#[allow(missing_docs)]
#[path = "../../desafio_26_2.rs"]
pub mod resposta;

fn main() -> std::process::ExitCode {
    tutor::conferir(&[casos::DESAFIO])
}
