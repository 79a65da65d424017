//! Dá um veredito a cada arquivo do leitor. Quem escreve isto é o `cargo desafios gerar`.

fn main() -> std::process::ExitCode {
    tutor::conferir_capitulo("cap19_campo_visao")
}
