//! Liga as nossas soluções aos mesmos casos que conferem o leitor.

pub mod apoio;

mod desafio_34_1 {
    pub mod casos;
    use cap34_strategy_command::solucoes::suicida as resposta;
}

fn main() -> std::process::ExitCode {
    tutor::conferir_solucoes(vec![desafio_34_1::casos::DESAFIO])
}
