//! A barra de vida.

use cap12_mapa::Cor;

/// Uma barra de `casas` casas. Só fica vazia em zero e só fica cheia no máximo.
///
/// ```
/// assert_eq!(cap19_campo_visao::barra(80, 100, 10), "████████░░");
/// assert_eq!(cap19_campo_visao::barra(1, 100, 10), "█░░░░░░░░░");
/// ```
pub fn barra(valor: i32, maximo: i32, casas: usize) -> String {
    let cheias = match valor {
        ..=0 => 0,
        _ if valor >= maximo => casas,
        _ => (valor as usize * casas / maximo as usize).max(1).min(casas),
    };
    "█".repeat(cheias) + &"░".repeat(casas - cheias)
}

/// Verde; laranja abaixo de 60% da vida; vermelho abaixo de 30%.
pub fn cor_da_vida(hp: i32, hp_max: i32) -> Cor {
    match i64::from(hp) * 100 / i64::from(hp_max.max(1)) {
        ..30 => Cor::Vermelho,
        30..60 => Cor::Laranja,
        _ => Cor::Verde,
    }
}
