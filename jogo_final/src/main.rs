//! O nosso jogo. Um jogo seu começa do mesmo jeito, mudando antes a receita.

fn main() -> std::process::ExitCode {
    jogo_final::Receita::original().executar()
}
