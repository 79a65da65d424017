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
        let mapa = montar(".T#>T\nT.+=<");
        let desenho = Retangulo::new(0, 0, 5, 2).desenho(|pos| mapa.glifo(pos));
        mesmo_desenho(desenho, ".◆#>◆\n◆.+=<", "o mapa");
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
    Caso("de qualquer lado que se pise nele, o destino pode estar em qualquer linha", || {
        let (mapa, mut sorte) = (montar("#.#<\n.T.#\n#.#T\n+#=."), Sorte::new(2));
        for direcao in Direcao::TODAS {
            let origem = Pos::new(1, 1).vizinha(direcao.oposta());
            let destinos =
                Vec::from_iter((0..300).map(|_| mapa.andar(origem, direcao, &mut sorte)));
            let glifo = |pos| if destinos.contains(&pos) { '*' } else { mapa.glifo(pos) };
            mesmo_desenho(
                Retangulo::new(0, 0, 4, 4).desenho(glifo),
                "#*#*\n*◆*#\n#*#◆\n*#=*",
                format!("os destinos (*) de quem pisa em 1,1 indo para {direcao:?}"),
            );
        }
    }),
    Caso("sair de um teleporte, ou esbarrar estando nele, não teleporta", || {
        let (mapa, mut sorte) = (montar("T....\n#...."), Sorte::new(3));
        for (direcao, x) in [(Direcao::Leste, 1), (Direcao::Sul, 0), (Direcao::Norte, 0)].repeat(9)
        {
            let parada = mapa.andar(Pos::new(0, 0), direcao, &mut sorte);
            igual(parada, Pos::new(x, 0), format!("do teleporte em 0,0 para {direcao:?}"));
        }
    }),
    Caso("a única saída é achada, mesmo num mapa grande", || {
        let paredes = format!("{}\n", "#".repeat(40)).repeat(20);
        let mapa = montar(&format!("TT{0}\n{paredes}{0}#.", "#".repeat(38)));
        for semente in 0..20 {
            let parada = mapa.andar(Pos::new(0, 0), Direcao::Leste, &mut Sorte::new(semente));
            igual(parada, Pos::new(39, 21), "o destino, quando só 39,21 serve");
        }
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
