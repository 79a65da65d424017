//! Os exemplos das lições. Eles são compilados junto com os testes de `jogo_final/tests/cenarios`.
//! As linhas são curtas para caber num celular, e por isso o rustfmt não passa por aqui.

mod celular;
mod dart;
mod ferramentas;
mod mapas;
mod mentes;
mod terminal;

// Num jogo, o `main.rs` declara os outros arquivos:
mod placar;

struct Jogador {
    pontos: i32,
}
