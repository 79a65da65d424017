//! Quantos casos sortear nos nossos testes: poucos para o leitor, muitos na integração contínua.

/// O tamanho de uma busca por defeitos: `rapida` no `cargo test` do leitor, e `longa` com a variável de
/// ambiente `A_FUNDO`.
pub fn a_fundo<T>(rapida: T, longa: T) -> T {
    if std::env::var_os("A_FUNDO").is_some() { longa } else { rapida }
}

/// A configuração de um teste de propriedade: sempre os mesmos `casos`, em qualquer máquina. Com pressa
/// (veja [`a_fundo`]), roda só o primeiro quarto deles.
///
/// É uma macro para que o tutor não dependa do proptest, e o primeiro `cargo desafios` não espere por ele.
#[macro_export]
macro_rules! propriedades {
    ($casos:literal) => {
        proptest::test_runner::Config {
            cases: $crate::a_fundo(u32::div_ceil($casos, 4), $casos),
            rng_seed: proptest::test_runner::RngSeed::Fixed(19),
            failure_persistence: None,
            ..Default::default()
        }
    };
}
