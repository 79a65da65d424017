//! Um andar.

use cap12_mapa::{Gerador, Tamanho};
use jogo_final::PlanoDeAndar;

pub const DESPENSA: PlanoDeAndar = PlanoDeAndar {
    nome: "A Despensa",
    chegada: "Cheira a queijo velho. Algo bate as asas.",
    gerador: Gerador::Caverna,
    tamanho: Tamanho::new(44, 18),
    criaturas: 6,
    // Três morcegos para cada zumbi.
    especies: &[('V', 3), ('Z', 1)],
    loja: false,
    ..PlanoDeAndar::COMUM
};
