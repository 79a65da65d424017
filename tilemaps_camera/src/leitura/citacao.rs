//! Como um erro mostra o lugar e o trecho do arquivo de que fala.

use cap12_mapa::leitura::ErroDeLeitura;

/// O Tiled também exporta em Lua, em JavaScript e em CSV com nomes. Em vez de tentar reconhecer cada
/// formato, os erros em que eles caem levam este conselho.
pub(super) const SE_VEIO_DO_TILED: &str = "se o mapa veio do Tiled, salve-o como .tmx";

/// O erro, apontando para onde `trecho` começa. `trecho` tem de ser uma fatia de `texto`.
pub(super) fn apontar(erro: ErroDeLeitura, texto: &str, trecho: &str) -> ErroDeLeitura {
    let antes = &texto[..trecho.as_ptr().addr() - texto.as_ptr().addr()];
    let na_linha = antes.rsplit('\n').next().unwrap_or_default();
    erro.em(antes.matches('\n').count() + 1, na_linha.chars().count() + 1)
}

/// O começo de um valor, para citá-lo num erro sem despejar o arquivo inteiro.
pub(super) fn citar(valor: &str) -> String {
    format!("{:?}", valor.chars().take(24).collect::<String>())
}
