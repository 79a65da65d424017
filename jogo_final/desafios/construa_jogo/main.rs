//! # Construa: Um jogo do zero (chefe)
//!
//! Desta vez não há assinatura para preencher. Em catorze passos, este `main` vazio vira um roguelike
//! inteiro, com os tipos e os módulos que você quiser. Os arquivos novos ficam nesta mesma pasta.
//!
//! O jogo começa em `docs/guia/do_zero.md`, e cresce a cada lição. Os testes só olham o programa por
//! fora: dão a ele um mapa e umas teclas, e leem os quadros que ele imprime.
//!
//! Você vai usar `std`, `crossterm`, `rand` e `serde`; de `cap12_mapa`, os tipos `Pos`, `Tile`,
//! `MapaMasmorra` e `Sorte`; e as suas construções, que estão em `minhas`.
//!
//! Confira:  `cargo test -p jogo_final --test construa_jogo`
//! Jogue:    `cargo desafios jogar jogo`
//! Dicas:    `cargo desafios dica jogo`
//! Empacou?  `cargo desafios solucao jogo 1` explica o que o nosso programa ganha no passo 1.

fn main() {}
