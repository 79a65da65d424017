//! O que se vê no voo: seis camadas de fundo e o terreno.

use cap12_mapa::{Cor, Estilo, Pos, Retangulo, Sorte, Tamanho};

use crate::tabelas::CAMADAS;
use crate::{CamadaParallax, IdTile, TileMap};

const TAMANHO: Tamanho = Tamanho::new(200, 28);
const GRAMA: IdTile = 1;
const PEDRA: IdTile = 2;
const AGUA: IdTile = 3;
const TIJOLO: IdTile = 4;
const MOEDA: IdTile = 5;
const NIVEL_DA_AGUA: i32 = 23;
/// Pouco acima dos morros.
pub(super) const LINHA_DO_VOO: i32 = 17;

const NUVENS_DISTANTES: &str = "
                 .--.                                          .-.         
    .-.         (____)                  .--.                  (___)";
const NUVENS_PROXIMAS: &str = "
                            .-~~-.                                                        
                         .-(______)-.                                   .-~-.
                        (____________)                                 (_____)__)";
const ARVORES: &str = r"
      /\                            /\             
     /^^\         /\               /^^\      /\
    /^^^^\       /^^\             /^^^^\    /^^\
   /^^^^^^\     /^^^^\           /^^^^^^\  /^^^^\
      ||          ||                ||       ||
      ||          ||                ||       ||
      ||          ||                ||       ||
      ||          ||                ||       ||";

/// Uma camada de fundo, a linha da tela em que ela começa (a contar de baixo) e a sua cor.
pub(super) struct Fundo {
    pub camada: CamadaParallax,
    pub altura: i32,
    pub cor: Cor,
}

pub(super) fn fundos(sorte: &mut Sorte) -> Vec<Fundo> {
    let estrelas = Retangulo::new(0, 0, 97, 46).desenho(|_| match sorte.entre(0, 70) {
        0 => '*',
        1 | 2 => '.',
        _ => ' ',
    });
    let desenhos = [
        (estrelas, 60, Cor::Amarelo),
        (serra(&[9, 12, 7, 11], 18, '░'), 18, Cor::Azul),
        (serra(&[5, 8, 4], 12, '▒'), 12, Cor::Cinza),
        (NUVENS_DISTANTES.into(), 21, Cor::Cinza),
        (NUVENS_PROXIMAS.into(), 19, Cor::Padrao),
        (ARVORES.into(), 10, Cor::Verde),
    ];
    let montar = |((desenho, altura, cor), (_, fator)): ((String, _, _), _)| Fundo {
        camada: CamadaParallax::new(fator, &desenho),
        altura,
        cor,
    };
    desenhos.into_iter().zip(CAMADAS).map(montar).collect()
}

/// Triângulos lado a lado sobre uma base maciça, num desenho de `altura` linhas.
fn serra(picos: &[i32], altura: i32, glifo: char) -> String {
    let encosta = |&pico: &i32| (0..4 * pico).map(move |x| pico - (x - 2 * pico).abs() / 2);
    let perfil: Vec<i32> = picos.iter().flat_map(encosta).collect();
    let base = altura - perfil.iter().max().unwrap_or(&0) - 1;
    let area = Retangulo::new(0, 0, perfil.len() as i32, altura);
    area.desenho(|pos| if altura - pos.y <= base + perfil[pos.x as usize] { glifo } else { ' ' })
}

/// Morros com lagos e, de vez em quando, uma plataforma.
pub(super) fn terreno(sorte: &mut Sorte) -> TileMap {
    let mut mapa = TileMap::new(TAMANHO, 0);
    let mut chao = 22;
    for x in 0..TAMANHO.largura {
        if x % 3 == 0 {
            chao = (chao + sorte.entre(-1, 1)).clamp(20, NIVEL_DA_AGUA + 2);
        }
        for y in chao.min(NIVEL_DA_AGUA)..TAMANHO.altura {
            let tile = match y {
                _ if y < chao => AGUA,
                _ if y == chao && y <= NIVEL_DA_AGUA => GRAMA,
                _ => PEDRA,
            };
            mapa.definir_tile(Pos::new(x, y), tile);
        }
        if x % 23 == 22 {
            let y = sorte.entre(4, 16);
            (x - 4..x).for_each(|x| mapa.definir_tile(Pos::new(x, y), TIJOLO));
            mapa.definir_tile(Pos::new(x - 2, y - 1), MOEDA);
        }
    }
    mapa
}

/// Os ids de um arquivo alheio podem ser quaisquer; eles se revezam nestas aparências.
pub(super) fn aparencia(tile: IdTile) -> (char, Estilo) {
    let (glifo, cor) = match tile.rem_euclid(8) {
        GRAMA => ('"', Cor::Verde),
        PEDRA => ('#', Cor::Laranja),
        AGUA => ('≈', Cor::Azul),
        TIJOLO => ('=', Cor::Vermelho),
        MOEDA => ('$', Cor::Amarelo),
        6 => ('&', Cor::Ciano),
        7 => ('+', Cor::Magenta),
        _ => ('%', Cor::Cinza),
    };
    (glifo, cor.negrito())
}
