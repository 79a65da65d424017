//! O nosso jogo. Um jogo seu começa do mesmo jeito, com outro catálogo.

fn main() -> std::process::ExitCode {
    jogo_final::executar(&jogo_final::CATALOGO)
}
