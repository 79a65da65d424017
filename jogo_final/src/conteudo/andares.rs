//! Os cinco andares. Do segundo ao quarto, cada um pode ser um de dois lugares.

use cap12_mapa::{Gerador, Planta, Pos, Sala, Sorte, Tamanho, Tile};

use super::bestiario::RAINHA;
use super::chao::{AGUA, ARMADILHA, BRASEIRO, MATO, TEIA};
use super::salas::{DO_TRONO, FUNDAS, MEDIAS, RASAS};
use crate::regras::PlanoDeAndar;

pub const ANDARES: &[PlanoDeAndar] = &[
    PlanoDeAndar {
        nome: "Os Porões",
        chegada: "A porta se fecha. O rei espera no quinto andar.",
        especies: &[('G', 4), ('Z', 2), ('S', 2), ('A', 2)],
        manchas: &[
            (AGUA.glifo, 2, 20),
            (TEIA.glifo, 2, 6),
            (MATO.glifo, 4, 30),
            (BRASEIRO.glifo, 3, 1),
        ],
        armadilhas: Some((ARMADILHA.glifo, 40)),
        salas_prontas: RASAS,
        loja: false,
        ..PlanoDeAndar::COMUM
    },
    PlanoDeAndar {
        nome: "As Cavernas",
        chegada: "Cavernas. Em campo aberto, é fácil cercarem você.",
        manchas: &[(AGUA.glifo, 4, 50), (MATO.glifo, 3, 40), (BRASEIRO.glifo, 2, 1)],
        salas_prontas: RASAS,
        alternativas: &[JARDIM],
        gerador: Gerador::Caverna,
        tamanho: Tamanho::new(64, 26),
        criaturas: 12,
        especies: &[('L', 3), ('G', 3), ('E', 2), ('B', 2), ('A', 2), ('S', 1), ('Z', 1)],
        ..PlanoDeAndar::COMUM
    },
    PlanoDeAndar {
        nome: "A Galeria de Vidro",
        chegada: "Uma galeria de vidro: a luz passa, e mais nada.",
        armadilhas: Some((ARMADILHA.glifo, 40)),
        salas_prontas: MEDIAS,
        alternativas: &[CATACUMBAS],
        decorar: vitrines,
        criaturas: 13,
        especies: &[('M', 3), ('F', 3), ('E', 2), ('L', 2), ('O', 2), ('B', 2), ('S', 1)],
        ..PlanoDeAndar::COMUM
    },
    PlanoDeAndar {
        nome: "O Covil",
        chegada: "Cheira a enxofre. Algo grande dorme na escada.",
        gerador: Gerador::Passeio,
        manchas: &[(AGUA.glifo, 4, 30), (MATO.glifo, 5, 30), (BRASEIRO.glifo, 3, 1)],
        salas_prontas: FUNDAS,
        alternativas: &[TEAR],
        decorar: ninho,
        chefe: Some('D'),
        criaturas: 12,
        especies: &[('O', 3), ('T', 3), ('F', 2), ('E', 2), ('B', 2), ('M', 2)],
        montes_de_ouro: 6,
        ..PlanoDeAndar::COMUM
    },
    PlanoDeAndar {
        nome: "A Sala do Trono",
        chegada: "Não há mais escadas. Encontre o trono.",
        manchas: &[(MATO.glifo, 2, 20), (BRASEIRO.glifo, 2, 1)],
        armadilhas: Some((ARMADILHA.glifo, 100)),
        salas_prontas: DO_TRONO,
        decorar: trono,
        chefe: Some('K'),
        criaturas: 8,
        especies: &[('O', 3), ('T', 2), ('M', 2), ('F', 2), ('B', 1)],
        ..PlanoDeAndar::COMUM
    },
];

const JARDIM: PlanoDeAndar = PlanoDeAndar {
    nome: "O Jardim Seco",
    chegada: "O mato tomou as salas. Uma faísca bastaria.",
    manchas: &[(AGUA.glifo, 2, 15), (MATO.glifo, 9, 60), (BRASEIRO.glifo, 6, 1)],
    salas_prontas: RASAS,
    criaturas: 12,
    especies: &[('L', 4), ('S', 2), ('E', 2), ('B', 2), ('G', 2), ('A', 1)],
    ..PlanoDeAndar::COMUM
};

const CATACUMBAS: PlanoDeAndar = PlanoDeAndar {
    nome: "As Catacumbas",
    chegada: "Há água pelas canelas, e os mortos têm bom ouvido.",
    manchas: &[(AGUA.glifo, 7, 50), (TEIA.glifo, 4, 8)],
    armadilhas: Some((ARMADILHA.glifo, 100)),
    salas_prontas: MEDIAS,
    criaturas: 13,
    especies: &[('E', 3), ('F', 3), ('O', 2), ('S', 2), ('M', 2), ('B', 1), ('Z', 1)],
    ..PlanoDeAndar::COMUM
};

const TEAR: PlanoDeAndar = PlanoDeAndar {
    nome: "O Tear",
    chegada: "Teias até o teto. Quem as fez dorme na escada.",
    gerador: Gerador::Caverna,
    tamanho: Tamanho::new(60, 24),
    decorar: ninho,
    manchas: &[(TEIA.glifo, 8, 25), (BRASEIRO.glifo, 5, 1)],
    salas_prontas: FUNDAS,
    chefe: Some(RAINHA),
    criaturas: 12,
    especies: &[('A', 3), ('O', 3), ('T', 3), ('F', 2), ('B', 1), ('M', 2)],
    tesouros: 6,
    montes_de_ouro: 6,
    ..PlanoDeAndar::COMUM
};

/// Troca o chão nu por `tile`, sem soterrar o herói nem a escada.
fn erguer(planta: &mut Planta, casas: impl Iterator<Item = Pos>, tile: Tile) {
    for pos in casas {
        if pos != planta.inicio && planta.mapa.tile_em(pos) == Tile::Chao {
            planta.mapa.definir_tile(pos, tile);
        }
    }
}

/// Salas cortadas por vitrines. A volta de cada sala fica livre, e assim nada se isola.
fn vitrines(planta: &mut Planta, sorte: &mut Sorte) {
    for sala in planta.salas.clone() {
        let miolo = sala.area().com_margem(-1);
        let deitadas = sorte.chance(50);
        // Há uma vitrine a cada três linhas, ou a cada três colunas.
        let vitrines = miolo.posicoes().filter(|pos| {
            let da_borda = if deitadas { pos.y - miolo.y } else { pos.x - miolo.x };
            da_borda % 3 == 0
        });
        erguer(planta, vitrines, Tile::ParedeTransparente);
    }
}

/// Abre um salão onde estava a escada, e a leva para o meio dele: é ali que o chefe vai ficar. De um
/// golpe anunciado só se escapa onde há espaço.
fn abrir_salao(planta: &mut Planta, tamanho: Tamanho) -> Pos {
    let escada = planta.mapa.procurar(Tile::EscadaDesce).unwrap_or(planta.inicio);
    let salao = planta.mapa.area().com_margem(-1).janela(escada, tamanho);
    Sala::new(salao.x, salao.y, salao.largura, salao.altura).escavar(&mut planta.mapa);
    let assento = if salao.centro() == planta.inicio { salao.canto() } else { salao.centro() };
    planta.mapa.definir_tile(assento, Tile::EscadaDesce);
    salao.centro()
}

fn ninho(planta: &mut Planta, _: &mut Sorte) {
    abrir_salao(planta, Tamanho::new(13, 9));
}

fn trono(planta: &mut Planta, _: &mut Sorte) {
    let centro = abrir_salao(planta, Tamanho::new(19, 11));
    let mut colunas = Vec::new();
    for x in [-6, -2, 2, 6] {
        for y in [-3, 3] {
            colunas.push(centro + Pos::new(x, y));
        }
    }
    erguer(planta, colunas.into_iter(), Tile::Parede);
}
