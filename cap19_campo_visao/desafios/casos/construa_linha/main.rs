//! Liga o arquivo do leitor aos casos.

mod casos;
#[allow(missing_docs)]
#[path = "../../construa_linha.rs"]
pub mod resposta;

fn main() -> std::process::ExitCode {
    tutor::conferir(casos::PASSOS)
}
