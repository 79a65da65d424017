//! Liga o arquivo do leitor aos casos.

mod casos;
#[allow(missing_docs)]
#[path = "../../desafio_14_2.rs"]
pub mod resposta;

fn main() -> std::process::ExitCode {
    tutor::conferir(&[casos::DESAFIO])
}
