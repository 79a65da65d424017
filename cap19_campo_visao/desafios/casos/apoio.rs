//! O que os casos e as cenas do capítulo 19 compartilham.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Planta, Pos, Tamanho, TelaAscii};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra};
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
