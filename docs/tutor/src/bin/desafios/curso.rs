//! O caminho pelo curso: em cada capítulo, primeiro as construções, depois os exercícios do livro.

/// Um arquivo do leitor.
pub enum Etapa {
    /// O nome da construção. A solução fica ao lado dos casos.
    Construa(&'static str),
    /// O número do exercício, e o módulo de `src/solucoes` que o resolve.
    Resolva(&'static str, &'static str),
}

use Etapa::{Construa, Resolva};

pub const CURSO: &[(&str, &[Etapa])] = &[
    (
        "cap12_mapa",
        &[
            Construa("salas"),
            Construa("caminhos"),
            Resolva("12.1", "oito_direcoes"),
            Resolva("12.2", "equipar"),
            Resolva("12.3", "abreviacoes"),
            Resolva("12.4", "sugestao"),
            Resolva("12.5", "falar"),
            Resolva("15.1", "mapa_a_mao"),
            Resolva("15.3", "teleporte"),
            Resolva("16.5", "flutuantes"),
            Resolva("17.3", "rolador"),
            Resolva("18.3", "salao"),
            Resolva("18.5", "ilhas"),
            Resolva("20.5", "povoamento"),
        ],
    ),
    (
        "cap19_campo_visao",
        &[
            Construa("sombras"),
            Construa("linha"),
            Resolva("19.1", "luz"),
            Resolva("19.2", "vidro"),
            Resolva("19.3", "densidade"),
            Resolva("19.4", "piscadas"),
            Resolva("19.5", "flanqueador"),
            Resolva("19.6", "andares"),
        ],
    ),
    (
        "cap34_strategy_command",
        &[
            Construa("estrategia"),
            Construa("historico"),
            Resolva("14.2", "critico"),
            Resolva("20.1", "armadilha"),
            Resolva("34.1", "suicida"),
            Resolva("34.2", "magia"),
            Resolva("34.3", "rotas"),
            Resolva("34.4", "fuga"),
            Resolva("34.5", "adaptativa"),
            Resolva("34.6", "mago"),
            Resolva("34.7", "rebobinar"),
            Resolva("34.8", "composta"),
            Resolva("35.3", "registro"),
            Resolva("35.6", "filtro"),
        ],
    ),
    (
        "cap36_maquina_estados",
        &[
            Construa("maquina"),
            Resolva("36.1", "confuso"),
            Resolva("36.2", "troll"),
            Resolva("36.3", "escalada"),
            Resolva("36.4", "salto"),
            Resolva("36.5", "imprevisivel"),
            Resolva("36.7", "panico"),
            Resolva("36.8", "vigia"),
            Resolva("36.9", "furia"),
            Resolva("36.10", "lobo"),
            Resolva("26.2", "legioes"),
        ],
    ),
    (
        "tilemaps_camera",
        &[
            Construa("camera"),
            Resolva("T.1", "faixa"),
            Resolva("T.2", "adiantada"),
            Resolva("T.3", "minimapa"),
            Resolva("T.4", "salas"),
        ],
    ),
];
