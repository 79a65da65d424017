//! O que os casos e as cenas do capítulo 19 compartilham.

use std::fmt::{self, Display};

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Planta, Pos, Retangulo, Sorte, Tamanho, TelaAscii, Tile};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra, Visibilidade};
use tutor::{Cena, Cenario, Conferencia, Enganos, Tabuleiro, desenhos_iguais};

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

/// Um mapa e as casas de onde o herói olha, uma por turno.
#[derive(Clone)]
pub struct Passeio {
    /// O terreno.
    pub mapa: MapaMasmorra,
    /// Até onde ele vê.
    pub raio: i32,
    /// Por onde passa.
    pub paradas: Vec<Pos>,
}

impl Passeio {
    /// O passeio por estas casas do desenho.
    pub fn new(desenho: &str, raio: i32, paradas: &[(i32, i32)]) -> Self {
        let paradas = paradas.iter().map(|&casa| casa.into()).collect();
        Self { mapa: planta(desenho).mapa, raio, paradas }
    }

    /// Sempre os mesmos doze, com tantas paradas e um raio de 2 a 13.
    pub fn sorteados(paradas: usize) -> impl Iterator<Item = Self> {
        (0..12).map(move |semente| {
            let mut sorte = Sorte::new(semente);
            let mapa = mapa_sorteado(&mut sorte);
            let paradas = (0..paradas).map(|_| casa_sorteada(&mapa, &mut sorte)).collect();
            Self { mapa, raio: 2 + semente as i32, paradas }
        })
    }

    /// A última parada.
    pub fn heroi(&self) -> Pos {
        *self.paradas.last().expect("há uma parada")
    }

    /// O que ele vê e lembra depois de cada parada.
    pub fn campos(&self) -> impl Iterator<Item = CampoVisao> {
        self.paradas.iter().scan(CampoVisao::new(), |campo, &pos| {
            campo.calcular_shadowcast(pos, self.raio, &self.mapa);
            Some(campo.clone())
        })
    }

    /// O que ele vê e lembra no fim.
    pub fn campo(&self) -> CampoVisao {
        self.campos().last().unwrap_or_default()
    }

    /// O pedaço do passeio que cabe em `area`, se todas as paradas estão nele.
    fn recortar(&self, area: Retangulo) -> Option<Self> {
        self.paradas.iter().all(|&pos| area.contem(pos)).then(|| {
            let mut mapa = MapaMasmorra::new(area.largura, area.altura, Tile::Chao);
            for pos in area.posicoes() {
                mapa.definir_tile(pos - area.canto(), self.mapa.tile_em(pos));
            }
            let paradas = self.paradas.iter().map(|&pos| pos - area.canto()).collect();
            Self { mapa, raio: self.raio, paradas }
        })
    }
}

impl Cenario for Passeio {
    /// Com uma parada a menos, sem uma das quatro bordas, ou com um obstáculo a menos.
    fn menores(&self) -> Vec<Self> {
        let mut menores = Vec::new();
        for indice in (0..self.paradas.len()).filter(|_| self.paradas.len() > 1) {
            let mut menor = self.clone();
            menor.paradas.remove(indice);
            menores.push(menor);
        }
        let Retangulo { largura, altura, .. } = self.mapa.area();
        for (x, y, dx, dy) in [(1, 0, 1, 0), (0, 0, 1, 0), (0, 1, 0, 1), (0, 0, 0, 1)] {
            menores.extend(self.recortar(Retangulo::new(x, y, largura - dx, altura - dy)));
        }
        for pos in self.mapa.area().posicoes().filter(|&pos| self.mapa.tile_em(pos) != Tile::Chao) {
            let mut menor = self.clone();
            menor.mapa.definir_tile(pos, Tile::Chao);
            menores.push(menor);
        }
        menores
    }
}

impl Display for Passeio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "uma luz de raio {}, neste mapa\n{}",
            self.raio,
            self.mapa.to_string().trim_end()
        )?;
        if self.paradas.is_empty() {
            writeln!(f, "o herói ainda não olhou")?;
        }
        (1..).zip(&self.paradas).try_for_each(|(turno, &pos)| match self.mapa.area().contem(pos) {
            true => writeln!(f, "turno {turno}: o herói olha de {pos}"),
            false => writeln!(f, "turno {turno}: o herói não vê nada"),
        })
    }
}

/// Um erro numa casa: as letras que se esperavam nela, as que vieram, e a regra a lembrar.
pub type Troca = (&'static str, &'static str, &'static str);

/// Compara dois desenhos, e lembra a regra da primeira troca que aparece em alguma casa.
pub fn casa_a_casa(obtido: &str, esperado: &str, o_que: &str, trocas: &[Troca]) -> Conferencia {
    trocas.iter().fold(desenhos_iguais(obtido, esperado, o_que), |conferencia, troca| {
        let &(esperadas, vindas, regra) = troca;
        let mut casas = esperado.chars().zip(obtido.chars());
        conferencia.lembrete_se(
            casas.any(|(a, b)| a != b && esperadas.contains(a) && vindas.contains(b)),
            regra,
        )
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
