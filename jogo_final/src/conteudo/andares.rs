//! Os cinco andares.

use cap12_mapa::{Gerador, Planta, Pos, Sala, Sorte, Tamanho, Tile};

use super::itens::*;
use crate::regras::PlanoDeAndar;

const TAMANHO: Tamanho = Tamanho::new(70, 28);

pub const ANDARES: &[PlanoDeAndar] = &[
    PlanoDeAndar {
        nome: "Os Porões",
        chegada: "A porta se fecha. O rei espera no quinto andar.",
        cavar: |sorte| Gerador::Salas.gerar(TAMANHO, sorte),
        criaturas: 9,
        tesouros: 4,
        montes_de_ouro: 5,
        loja: &[],
    },
    PlanoDeAndar {
        nome: "As Cavernas",
        chegada: "Cavernas. Em campo aberto, é fácil cercarem você.",
        cavar: |sorte| Gerador::Caverna.gerar(Tamanho::new(64, 26), sorte),
        criaturas: 11,
        tesouros: 4,
        montes_de_ouro: 5,
        loja: &[POCAO, POCAO, FACA, COURO, ESPADA_DE_ACO, LAMPADA],
    },
    PlanoDeAndar {
        nome: "A Galeria de Vidro",
        chegada: "Uma galeria de vidro: a luz passa, e você, não.",
        cavar: galeria,
        criaturas: 13,
        tesouros: 4,
        montes_de_ouro: 5,
        loja: &[POCAO, POCAO, CONFUSAO, FUGA, COURO, ESPADA_DE_ACO, COTA],
    },
    PlanoDeAndar {
        nome: "O Covil",
        chegada: "Cheira a enxofre. Algo grande dorme na escada.",
        cavar: covil,
        criaturas: 12,
        tesouros: 4,
        montes_de_ouro: 6,
        loja: &[POCAO, POCAO, ELIXIR, FOGO, COTA, ESPADA_DE_MITHRIL, LAMPADA],
    },
    PlanoDeAndar {
        nome: "A Sala do Trono",
        chegada: "Não há mais escadas. Encontre o trono.",
        cavar: trono,
        criaturas: 8,
        tesouros: 4,
        montes_de_ouro: 5,
        loja: &[POCAO, POCAO, ELIXIR, FOGO, CONFUSAO, ESPADA_DE_MITHRIL],
    },
];

/// Troca o chão nu por `tile`, sem soterrar o herói nem a escada.
fn erguer(planta: &mut Planta, casas: impl Iterator<Item = Pos>, tile: Tile) {
    for pos in casas {
        if pos != planta.inicio && planta.mapa.tile_em(pos) == Tile::Chao {
            planta.mapa.definir_tile(pos, tile);
        }
    }
}

/// Salas cortadas por vitrines. A volta de cada sala fica livre, e assim nada se isola.
fn galeria(sorte: &mut Sorte) -> Planta {
    let mut planta = Gerador::Salas.gerar(TAMANHO, sorte);
    for sala in planta.salas.clone() {
        let (miolo, deitadas) = (sala.area().com_margem(-1), sorte.chance(50));
        let vitrines = miolo
            .posicoes()
            .filter(|pos| if deitadas { pos.y - miolo.y } else { pos.x - miolo.x } % 3 == 0);
        erguer(&mut planta, vitrines, Tile::ParedeTransparente);
    }
    planta
}

fn covil(sorte: &mut Sorte) -> Planta {
    let mut planta = Gerador::Passeio.gerar(TAMANHO, sorte);
    planta.criaturas.extend(planta.mapa.procurar(Tile::EscadaDesce).map(|escada| ('D', escada)));
    planta
}

/// Onde ficaria a escada, abre-se um salão de colunas, com o rei no meio.
fn trono(sorte: &mut Sorte) -> Planta {
    let mut planta = Gerador::Salas.gerar(TAMANHO, sorte);
    let escada = planta.mapa.procurar(Tile::EscadaDesce).unwrap_or(planta.inicio);
    let salao = planta.mapa.area().com_margem(-1).janela(escada, Tamanho::new(19, 11));
    Sala::new(salao.x, salao.y, salao.largura, salao.altura).escavar(&mut planta.mapa);
    let colunas =
        [-6, -2, 2, 6].into_iter().flat_map(|x| [-3, 3].map(|y| salao.centro() + Pos::new(x, y)));
    erguer(&mut planta, colunas, Tile::Parede);
    let assento = if salao.centro() == planta.inicio { salao.canto() } else { salao.centro() };
    planta.criaturas.push(('K', assento));
    planta
}
