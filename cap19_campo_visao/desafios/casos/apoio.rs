//! O que os casos e as cenas do capítulo 19 compartilham.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Planta, Pos, Sorte, Tamanho, TelaAscii, Tile};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra, Visibilidade};
use tutor::{Cena, Tabuleiro};

/// A planta de um desenho.
pub fn planta(desenho: &str) -> Planta {
    Planta::de_texto(desenho).expect("o desenho é um mapa")
}

/// O que se vê de `origem`.
pub fn vista(origem: Pos, raio: i32, mapa: &MapaMasmorra) -> CampoVisao {
    let mut campo = CampoVisao::new();
    campo.calcular_shadowcast(origem, raio, mapa);
    campo
}

/// Um mapa de 13×9, com terrenos de todo tipo espalhados ao acaso.
pub fn mapa_sorteado(sorte: &mut Sorte) -> MapaMasmorra {
    use Tile::*;
    let terrenos = [
        Parede,
        Parede,
        Parede,
        ParedeTransparente,
        ParedeTransparente,
        Porta,
        EscadaDesce,
        EscadaSobe,
    ];
    let mut mapa = MapaMasmorra::new(13, 9, Chao);
    for pos in mapa.area().posicoes() {
        mapa.definir_tile(pos, *terrenos.get(sorte.entre(0, 27) as usize).unwrap_or(&Chao));
    }
    mapa
}

/// Uma casa passável qualquer.
pub fn casa_sorteada(mapa: &MapaMasmorra, sorte: &mut Sorte) -> Pos {
    *sorte.escolher(&Vec::from_iter(mapa.passaveis())).expect("o mapa tem chão")
}

/// Sempre os mesmos mapas sorteados, cada um com as casas de onde o herói olha, uma por turno.
pub fn passeios() -> impl Iterator<Item = (MapaMasmorra, Vec<Pos>)> {
    (0..12).map(|semente| {
        let mut sorte = Sorte::new(semente);
        let mapa = mapa_sorteado(&mut sorte);
        let paradas = (0..7).map(|_| casa_sorteada(&mapa, &mut sorte)).collect();
        (mapa, paradas)
    })
}

/// Um estado, como os casos o desenham.
pub fn letra_de(visibilidade: Visibilidade) -> char {
    match visibilidade {
        Visibilidade::Visivel => 'V',
        Visibilidade::Explorado => 'e',
        Visibilidade::Desconhecido => '?',
    }
}

/// O mapa das cenas.
pub const GALERIA: &str = "
##################################################
#..............=.........#.......................#
#....#.........=....G....#....#.....#.....#......#
#..............=.........+.......................#
#.......@..>...#####=#####.......................#
#..............+.........#....#.....#..F..#......#
#....#.....#...#.........=.......................#
#..............#....#....=...........>...........#
#######+########.........######+######====########
#..............+.........+.......................#
#..............#.........#.......................#
##################################################";

/// O código de um desafio, pendurado no explorador do capítulo.
pub trait Lente: 'static {
    /// As teclas próprias.
    const TECLAS: &[(&str, &str)] = &[];

    /// Roda no começo, sem tecla, e depois de cada uma.
    fn reagir(&mut self, explorador: &mut ExploradorMasmorra, tecla: Option<Tecla>);

    /// O que desenhar por cima de uma casa.
    fn glifo(&self, explorador: &ExploradorMasmorra, pos: Pos) -> Option<(char, Cor)>;
}

/// A exploração da [`GALERIA`], vista por uma lente.
pub fn mirante<L: Lente>(titulo: &'static str, explicacao: &'static str, mut lente: L) -> Cena {
    let mut explorador = ExploradorMasmorra::new(planta(GALERIA));
    lente.reagir(&mut explorador, None);
    let teclas = [&[("wasd", "anda"), (".", "espera")], L::TECLAS].concat();
    tutor::cena(Tabuleiro {
        titulo,
        explicacao,
        teclas,
        estado: (explorador, lente),
        reagir,
        desenhar,
    })
}

fn reagir((explorador, lente): &mut (ExploradorMasmorra, impl Lente), tecla: Tecla) {
    match tecla.direcao() {
        Some(direcao) => _ = explorador.mover(direcao),
        _ => explorador.esperar(),
    }
    lente.reagir(explorador, Some(tecla));
}

fn desenhar((explorador, lente): &(ExploradorMasmorra, impl Lente), tela: &mut TelaAscii) {
    explorador.renderizar_frame_completo(tela);
    let area = explorador.mapa.area();
    let canto = area
        .janela(explorador.heroi, Tamanho { altura: tela.tamanho().altura - 1, ..tela.tamanho() })
        .canto();
    for pos in area.posicoes().filter(|&pos| pos != explorador.heroi) {
        if let Some((glifo, cor)) = lente.glifo(explorador, pos) {
            tela.desenhar_char(pos - canto, glifo, cor);
        }
    }
}
