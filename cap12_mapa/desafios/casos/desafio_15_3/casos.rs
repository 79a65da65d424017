//! Os casos e a cena do desafio 15.3.

use std::collections::BTreeSet;

use cap12_mapa::{Cor, Direcao, Gerador, Planta, Pos, Retangulo, Sorte, Tamanho};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual, mesmo_desenho};

use super::resposta::MapaComTeleportes;

pub const DESAFIO: Desafio = Desafio { numero: "15.3", casos: CASOS, cena };

/// Cada `T` do desenho é um teleporte.
fn montar(desenho: &str) -> MapaComTeleportes {
    let planta = Planta::de_texto(desenho).unwrap();
    MapaComTeleportes::new(planta.mapa, planta.criaturas.iter().map(|&(_, pos)| pos).collect())
}

/// As colunas em que pode parar quem sai da coluna 0 para leste.
fn chegadas(mapa: &MapaComTeleportes) -> Vec<i32> {
    let mut sorte = Sorte::new(1);
    BTreeSet::from_iter((0..300).map(|_| mapa.andar(Pos::new(0, 0), Direcao::Leste, &mut sorte).x))
        .into_iter()
        .collect()
}

const CASOS: &[Caso] = &[
    Caso("só os teleportes aparecem como ◆", || {
        let mapa = montar(".T#>T");
        mesmo_desenho(Retangulo::new(0, 0, 5, 1).desenho(|pos| mapa.glifo(pos)), ".◆#>◆", "o mapa");
    }),
    Caso("um passo comum anda uma casa, e o que não é passável barra", || {
        let mapa = montar("T#T\n=..\nT+T");
        let paradas = Direcao::TODAS.map(|direcao| {
            <(i32, i32)>::from(mapa.andar(Pos::new(1, 1), direcao, &mut Sorte::new(1)))
        });
        igual(
            paradas,
            [(1, 1), (1, 2), (2, 1), (1, 1)],
            "onde se para indo para norte, sul, leste e oeste",
        );
    }),
    Caso("o teleporte leva a qualquer casa passável que não seja teleporte", || {
        igual(chegadas(&montar(".T#+=T>")), [0, 3, 6], "as colunas de chegada em \".◆#+=◆>\"");
    }),
    Caso("a mesma semente dá o mesmo destino", || {
        let mapa = montar(".T..............");
        let destinos = || {
            Vec::from_iter((0..9).map(|semente| {
                mapa.andar(Pos::new(0, 0), Direcao::Leste, &mut Sorte::new(semente))
            }))
        };
        igual(destinos(), destinos(), "os destinos, na segunda vez");
    }),
    Caso("sem outra casa para onde ir, fica-se no teleporte", || {
        let mapa = MapaComTeleportes::new(
            Planta::de_texto("..#").unwrap().mapa,
            vec![Pos::new(0, 0), Pos::new(1, 0)],
        );
        igual(chegadas(&mapa), [1], "as colunas de chegada em \"◆◆#\"");
    }),
];

fn cena(semente: u64) -> Cena {
    const TAMANHO: Tamanho = Tamanho::new(60, 14);
    let mut sorte = Sorte::new(semente);
    let planta = Gerador::Caverna.gerar(TAMANHO, &mut sorte);
    let teleportes = planta.mapa.passaveis().filter(|_| sorte.chance(3)).collect();
    tutor::cena(Tabuleiro {
        titulo: "Desafio 15.3: teleportes",
        explicacao: "Pise num ◆.",
        teclas: vec![("wasd", "anda")],
        estado: (MapaComTeleportes::new(planta.mapa, teleportes), planta.inicio, sorte),
        reagir: |(mapa, heroi, sorte), tecla| {
            if let Some(direcao) = tecla.direcao() {
                *heroi = mapa.andar(*heroi, direcao, sorte);
            }
        },
        desenhar: |(mapa, heroi, _), tela| {
            for (pos, glifo) in TAMANHO.area().posicoes().map(|pos| (pos, mapa.glifo(pos))) {
                tela.desenhar_char(
                    pos,
                    glifo,
                    if glifo == '◆' { Cor::Magenta } else { Cor::Cinza },
                );
            }
            tela.desenhar_char(*heroi, '@', Cor::Padrao.negrito());
        },
    })
}
