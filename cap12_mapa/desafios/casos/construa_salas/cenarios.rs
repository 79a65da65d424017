//! As entradas com que cada passo é conferido, e as respostas certas para elas.

use std::fmt::{self, Display};

use cap12_mapa::*;
use tutor::Cenario;

/// O mapa em que se cava uma sala ou um corredor.
pub const PEQUENO: Tamanho = Tamanho::new(9, 7);

pub fn rocha(tamanho: Tamanho) -> MapaMasmorra {
    MapaMasmorra::new(tamanho.largura, tamanho.altura, Tile::Parede)
}

pub fn com_chao(tamanho: Tamanho, areas: &[Retangulo]) -> MapaMasmorra {
    let mut mapa = rocha(tamanho);
    for pos in areas.iter().flat_map(|area| area.intersecao(tamanho.area()).posicoes()) {
        mapa.definir_tile(pos, Tile::Chao);
    }
    mapa
}

pub fn perto_demais(a: Retangulo, b: Retangulo, margem: i32) -> bool {
    a.com_margem(margem).intersecao(b).casas() > 0
}

/// Dos dois corredores certos, o que menos difere do que foi cavado em `mapa`.
pub fn l_mais_parecido(mapa: &MapaMasmorra, de: Pos, ate: Pos) -> MapaMasmorra {
    let reta = |a: Pos, b: Pos| {
        Retangulo::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
    };
    let [um, outro] = [Pos::new(ate.x, de.y), Pos::new(de.x, ate.y)].map(|cotovelo| {
        com_chao(mapa.area().tamanho(), &[reta(de, cotovelo), reta(cotovelo, ate)])
    });
    let em_comum = |l: &MapaMasmorra| l.passaveis().filter(|&pos| mapa.eh_passavel(pos)).count();
    if em_comum(&um) >= em_comum(&outro) { um } else { outro }
}

pub struct UmaSala(pub Retangulo);

impl UmaSala {
    /// A primeira é a do enunciado.
    pub fn todas() -> impl Iterator<Item = Self> {
        let outras = Retangulo::new(0, 0, 4, 3).posicoes().flat_map(|canto| {
            let medidas = Retangulo::new(1, 1, 5, 4).posicoes();
            medidas.map(move |medida| Retangulo::new(canto.x, canto.y, medida.x, medida.y))
        });
        [Retangulo::new(1, 1, 4, 2)].into_iter().chain(outras).map(Self)
    }
}

impl Cenario for UmaSala {}

impl Display for UmaSala {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{:?}", self.0)
    }
}

pub struct DuasSalas {
    pub a: Retangulo,
    pub b: Retangulo,
    pub margem: i32,
}

impl DuasSalas {
    /// `b` passeia em volta de `a`. As formas fazem as duas se cruzarem e uma conter a outra. Vêm
    /// primeiro os lugares longe do limite da margem, onde um erro não pode ser de uma casa só.
    pub fn todas() -> Vec<Self> {
        let (a, mut todas) = (Retangulo::new(7, 7, 5, 3), Vec::new());
        for margem in [2, 0, 1] {
            for (largura, altura) in [(3, 2), (1, 9), (7, 5)] {
                let (x, y) = (3 - largura, 3 - altura);
                for canto in Retangulo::new(x, y, 17 - x, 15 - y).posicoes() {
                    let b = Retangulo::new(canto.x, canto.y, largura, altura);
                    todas.extend((b.x >= 0 && b.y >= 0).then_some(Self { a, b, margem }));
                }
            }
        }
        todas.sort_by_key(|&Self { a, b, margem }| {
            let no_limite = perto_demais(a, b, margem - 1) != perto_demais(a, b, margem + 1);
            (no_limite, a.centro().distancia(b.centro()))
        });
        todas
    }

    /// A letra da sala que ocupa a casa, ou `*`, se são as duas.
    pub fn glifo(&self, pos: Pos) -> char {
        match (self.a.contem(pos), self.b.contem(pos)) {
            (true, true) => '*',
            (true, false) => 'A',
            (false, true) => 'B',
            (false, false) => '#',
        }
    }
}

impl Cenario for DuasSalas {}

impl Display for DuasSalas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { a, b, margem } = self;
        let (x, y) = (a.x.min(b.x), a.y.min(b.y));
        let largura = (a.x + a.largura).max(b.x + b.largura) - x;
        let altura = (a.y + a.altura).max(b.y + b.altura) - y;
        let desenho = Retangulo::new(x, y, largura, altura).desenho(|pos| self.glifo(pos));
        write!(f, "margem {margem} (* é casa das duas)\na = {a:?}\nb = {b:?}\n{desenho}")
    }
}

pub struct Pontas {
    pub de: Pos,
    pub ate: Pos,
}

impl Pontas {
    /// Primeiro para a direita e para baixo, como no enunciado; depois, para todos os lados.
    pub fn todas() -> impl Iterator<Item = Self> {
        let de = Pos::new(4, 3);
        let destinos = [Pos::new(7, 5)].into_iter().chain(PEQUENO.area().posicoes());
        destinos.map(move |ate| Self { de, ate })
    }
}

impl Cenario for Pontas {}

impl Display for Pontas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "de {} até {}", self.de, self.ate)
    }
}

pub struct Sorteio {
    pub tamanho: Tamanho,
    pub semente: u64,
}

impl Sorteio {
    pub fn todos() -> impl Iterator<Item = Self> {
        let grupos = [(40, 20, 1..21), (41, 40, 21..24), (70, 21, 24..27), (80, 40, 27..29)];
        grupos.into_iter().flat_map(|(largura, altura, sementes)| {
            sementes.map(move |semente| Self { tamanho: Tamanho::new(largura, altura), semente })
        })
    }
}

impl Cenario for Sorteio {}

impl Display for Sorteio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "tamanho {}, semente {}", self.tamanho, self.semente)
    }
}
