//! As telas guardadas, com que os testes comparam o que um programa desenha.

/// O `assert_snapshot!` do insta, que sozinho procuraria as telas onde o teste foi compilado.
#[macro_export]
macro_rules! assert_snapshot {
    ($nome:expr, $tela:expr $(,)?) => {
        insta::with_settings!(
            { snapshot_path => $crate::raiz().join(file!()).with_file_name("snapshots") },
            { insta::assert_snapshot!($nome, $tela) }
        )
    };
}
