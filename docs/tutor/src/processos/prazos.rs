//! Quanto tempo o código do leitor pode levar.

use std::env;
use std::time::Duration;

const SEGUNDOS_POR_CASO: u64 = 3;
/// Os nossos casos são pequenos de propósito. Um teste do leitor pode ser maior, e ganha mais prazo.
const CASOS_POR_TESTE_DO_LEITOR: u32 = 10;

/// O prazo de um dos nossos casos. A variável de ambiente `TUTOR_SEGUNDOS` pode mudá-lo.
pub fn de_um_caso() -> Duration {
    let pedido = env::var("TUTOR_SEGUNDOS").unwrap_or_default();
    Duration::from_secs(pedido.parse().unwrap_or(SEGUNDOS_POR_CASO))
}

/// O prazo de um `#[test]` que o leitor escreveu.
pub fn de_um_teste_do_leitor() -> Duration {
    de_um_caso().saturating_mul(CASOS_POR_TESTE_DO_LEITOR)
}
