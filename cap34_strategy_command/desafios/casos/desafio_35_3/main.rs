//! Liga o arquivo do leitor aos casos.

#[path = "../apoio.rs"]
pub mod apoio;
mod casos;
#[path = "../luta.rs"]
pub mod luta;
#[allow(missing_docs)]
#[path = "../../desafio_35_3.rs"]
pub mod resposta;

fn main() -> std::process::ExitCode {
    tutor::conferir(&[casos::DESAFIO])
}
