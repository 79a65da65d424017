//! A escolha da luz: quanto mais forte, melhor o herói luta, e mais criaturas ele acorda.

use cap19_campo_visao::Lanterna;

/// A chance, a cada turno, de acordar quem dorme dentro da luz.
pub fn chance_de_acordar(luz: Lanterna) -> i32 {
    match luz {
        Lanterna::Nada => 10,
        Lanterna::Vela => 25,
        Lanterna::Tocha => 50,
        _ => 80,
    }
}

/// Quantos por cento do dano o herói acerta em quem está acordado.
pub fn pontaria(luz: Lanterna) -> i32 {
    match luz {
        Lanterna::Nada | Lanterna::Vela => 75,
        Lanterna::Tocha => 100,
        _ => 120,
    }
}
