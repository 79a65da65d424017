//! Os casos e a cena do desafio 18.5.

use std::collections::BTreeSet;

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Cor, MapaMasmorra, Pos, Sorte, Tile};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual};

use super::resposta::{contar_regioes_desconexas, eh_valido, gerar_valido};

pub const DESAFIO: Desafio = Desafio { numero: "18.5", casos: CASOS, cena };

fn mapa(desenho: &str) -> MapaMasmorra {
    let linhas = Vec::from_iter(desenho.lines());
    let mut mapa = MapaMasmorra::new(linhas[0].len() as i32, linhas.len() as i32, Tile::Parede);
    for (pos, glifo) in mapa.area().posicoes().zip(linhas.concat().chars()) {
        mapa.definir_tile(pos, Tile::do_glifo(glifo).unwrap());
    }
    mapa
}

fn contar(desenhos: &[(&str, usize)]) {
    for &(desenho, regioes) in desenhos {
        igual(contar_regioes_desconexas(&mapa(desenho)), regioes, format!("{desenho}\nas regiões"));
    }
}

/// Chão com paredes salpicadas.
fn ruido(largura: i32, altura: i32, paredes: i32, sorte: &mut Sorte) -> MapaMasmorra {
    let mut mapa = MapaMasmorra::new(largura, altura, Tile::Chao);
    for pos in mapa.area().posicoes().filter(|_| sorte.chance(paredes)) {
        mapa.definir_tile(pos, Tile::Parede);
    }
    mapa
}

/// O que `gerar_valido` devolve, e quantos mapas pede. Só o terceiro e o quarto são válidos.
fn tentar(tentativas: usize) -> (Option<MapaMasmorra>, usize) {
    let mut chamadas = 0;
    let resultado = gerar_valido(tentativas, &mut || {
        chamadas += 1;
        mapa([".#.", "###", "..#", "..."][(chamadas - 1) % 4])
    });
    (resultado, chamadas)
}

const CASOS: &[Caso] = &[
    Caso("cada ilha conta uma vez, seja qual for a forma", || {
        contar(&[
            ("###\n###", 0),
            (".", 1),
            ("..#..#.", 3),
            (".#.#.\n.#.#.\n.....", 1),
            (".....\n.###.\n.#.#.\n.###.\n.....", 2),
        ]);
    }),
    Caso("nem a diagonal nem a borda ligam duas ilhas", || {
        contar(&[(".#.\n#.#\n.#.", 5), ("##.\n.##", 2)]);
    }),
    Caso("portas e escadas são passáveis, e o vidro, não", || {
        contar(&[(".+.>.<.", 1), ("+#>#<", 3), (".=.", 2), ("=#=", 0)]);
    }),
    Caso("a conta bate em mapas sorteados", || {
        for semente in 0..40 {
            let mut sorte = Sorte::new(semente);
            let mapa = ruido(sorte.entre(3, 12), sorte.entre(3, 9), 40, &mut sorte);
            // Casas da mesma região alcançam a mesma menor casa.
            let menor = |pos| CampoDistancias::new(&mapa, pos).alcancadas().iter().min().copied();
            let regioes = BTreeSet::from_iter(mapa.passaveis().map(menor)).len();
            igual(contar_regioes_desconexas(&mapa), regioes, format!("{mapa}as regiões"));
        }
    }),
    Caso("só é válido o mapa de uma região", || {
        for (desenho, valido) in
            [("#..#", true), (".+>", true), (".#.", false), (".#.#.", false), ("###", false)]
        {
            igual(eh_valido(&mapa(desenho)), valido, format!("se {desenho:?} é válido"));
        }
    }),
    Caso("gerar_valido para no primeiro mapa que serve", || {
        for tentativas in [3, 4, 10] {
            igual(
                tentar(tentativas),
                (Some(mapa("..#")), 3),
                format!("o mapa e as chamadas, com {tentativas} tentativas"),
            );
        }
    }),
    Caso("gerar_valido desiste quando as tentativas acabam", || {
        for tentativas in [2, 1, 0] {
            igual(
                tentar(tentativas),
                (None, tentativas),
                format!("o mapa e as chamadas, com {tentativas} tentativas"),
            );
        }
    }),
];

fn cena(semente: u64) -> Cena {
    fn sortear(sorte: &mut Sorte) -> MapaMasmorra {
        ruido(30, 10, 25, sorte)
    }
    let mut sorte = Sorte::new(semente);
    tutor::cena(Tabuleiro {
        titulo: "Desafio 18.5: ilhas de chão",
        explicacao: "Em vermelho, o chão aonde o herói não chega. Ele cava por onde anda: ligue as \
            ilhas, ou peça um mapa que já venha válido.",
        teclas: vec![("wasd", "cava"), ("n", "outro mapa"), ("v", "um válido")],
        estado: (sortear(&mut sorte), Pos::new(0, 0), String::new(), sorte),
        reagir: |(mapa, heroi, recado, sorte), tecla| {
            recado.clear();
            match (tecla.letra(), tecla.direcao().map(|direcao| heroi.vizinha(direcao))) {
                (Some('n'), _) => *mapa = sortear(sorte),
                (Some('v'), _) => {
                    let mut gerados = 0;
                    let valido = gerar_valido(100, &mut || {
                        gerados += 1;
                        sortear(sorte)
                    });
                    let fim = if valido.is_some() { "o último serviu" } else { "nenhum serviu" };
                    *recado = format!("Mapas gerados: {gerados}; {fim}.");
                    *mapa = valido.unwrap_or_else(|| mapa.clone());
                }
                (_, Some(destino)) if mapa.area().contem(destino) => {
                    *heroi = destino;
                    mapa.definir_tile(destino, Tile::Chao);
                }
                _ => {}
            }
        },
        desenhar: |(mapa, heroi, recado, _), tela| {
            let campo = CampoDistancias::new(mapa, *heroi);
            for pos in mapa.area().posicoes() {
                let isolada = mapa.eh_passavel(pos) && campo.distancia(pos).is_none();
                let estilo = if isolada { Cor::Vermelho.invertido() } else { Cor::Cinza.into() };
                tela.desenhar_char(pos, mapa.tile_em(pos).glifo(), estilo);
            }
            tela.desenhar_char(*heroi, '@', Cor::Padrao.negrito());
            let veredito = if eh_valido(mapa) { "válido" } else { "inválido" };
            let conta =
                format!("Regiões: {}. O mapa é {veredito}.", contar_regioes_desconexas(mapa));
            tela.desenhar_string(Pos::new(0, 11), &conta, Cor::Padrao);
            tela.desenhar_string(Pos::new(0, 12), recado, Cor::Padrao);
        },
    })
}
