//! Os campos de visão alheios, cada um no seu melhor: buffers reaproveitados, saída num vetor de
//! `bool`, e só a janela do último cálculo apagada.

use std::collections::HashSet;

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point, SmallVec};
use cap12_mapa::{Pos, Retangulo};
use coord_2d::{ICoord, UCoord};
use doryen_fov::{FovAlgorithm, MapData};
use shadowcast::{Context, InputGrid, vision_distance::Circle};

use crate::mapas::Cenario;

pub trait Olho {
    fn calcular(&mut self, origem: Pos, raio: i32);
    fn ve(&self, pos: Pos) -> bool;
}

fn apagar(luz: &mut [bool], suja: &mut Retangulo, cenario: &Cenario, origem: Pos, raio: i32) {
    for y in suja.y..suja.y + suja.altura {
        luz[cenario.indice(suja.x, y)..][..suja.largura as usize].fill(false);
    }
    *suja = Retangulo::ao_redor(origem, raio).intersecao(cenario.mapa.area());
}

pub struct Doryen<'a, A> {
    cenario: &'a Cenario,
    algoritmo: A,
    dados: MapData,
    suja: Retangulo,
}

impl<'a, A> Doryen<'a, A> {
    pub fn new(cenario: &'a Cenario, algoritmo: A) -> Self {
        let mut dados = MapData::new(cenario.largura as usize, cenario.mapa.altura() as usize);
        dados.transparent = cenario.paredes.iter().map(|parede| !parede).collect();
        Self { cenario, algoritmo, dados, suja: cenario.mapa.area() }
    }
}

impl<A: FovAlgorithm> Olho for Doryen<'_, A> {
    fn calcular(&mut self, origem: Pos, raio: i32) {
        apagar(&mut self.dados.fov, &mut self.suja, self.cenario, origem, raio);
        self.algoritmo.compute_fov(
            &mut self.dados,
            origem.x as usize,
            origem.y as usize,
            raio as usize,
            true,
        );
    }

    fn ve(&self, pos: Pos) -> bool {
        self.dados.is_in_fov(pos.x as usize, pos.y as usize)
    }
}

/// O `adam_fov_rs` ou, com um contexto, o `shadowcast`. Os dois chamam uma função por casa vista.
pub struct PorChamada<'a> {
    cenario: &'a Cenario,
    contexto: Option<Context<u8>>,
    luz: Vec<bool>,
    suja: Retangulo,
}

impl<'a> PorChamada<'a> {
    pub fn adam(cenario: &'a Cenario) -> Self {
        Self {
            cenario,
            contexto: None,
            luz: vec![false; cenario.paredes.len()],
            suja: Retangulo::default(),
        }
    }

    pub fn shadowcast(cenario: &'a Cenario) -> Self {
        Self { contexto: Some(Context::default()), ..Self::adam(cenario) }
    }
}

impl Olho for PorChamada<'_> {
    fn calcular(&mut self, origem: Pos, raio: i32) {
        let (cenario, luz) = (self.cenario, self.luz.as_mut_slice());
        apagar(luz, &mut self.suja, cenario, origem, raio);
        match &mut self.contexto {
            Some(contexto) => {
                let (origem, alcance) = (ICoord::new(origem.x, origem.y), Circle::new(raio as u32));
                contexto.for_each_visible(origem, cenario, &(), alcance, u8::MAX, |casa, _, _| {
                    luz[cenario.indice(casa.x, casa.y)] = true
                });
            }
            None => adam_fov_rs::compute_fov(
                [origem.x, origem.y],
                raio as usize,
                [cenario.largura as u32, cenario.mapa.altura() as u32],
                |casa| {
                    cenario.paredes.get(cenario.indice(casa.x, casa.y)).is_none_or(|&parede| parede)
                },
                |casa| luz[cenario.indice(casa.x, casa.y)] = true,
            ),
        }
    }

    fn ve(&self, pos: Pos) -> bool {
        self.luz[self.cenario.indice(pos.x, pos.y)]
    }
}

impl InputGrid for Cenario {
    type Grid = ();
    type Opacity = u8;

    fn size(&self, _: &()) -> UCoord {
        UCoord::new(self.largura as u32, self.mapa.altura() as u32)
    }

    fn get_opacity(&self, _: &(), casa: ICoord) -> u8 {
        u8::from(self.paredes[self.indice(casa.x, casa.y)]) * u8::MAX
    }
}

/// O bracket só sabe devolver um conjunto novo.
pub struct Bracket<'a>(pub &'a Cenario, pub FieldOfViewAlg, pub HashSet<Point>);

impl Olho for Bracket<'_> {
    fn calcular(&mut self, origem: Pos, raio: i32) {
        self.2 = self.1.field_of_view_set(Point::new(origem.x, origem.y), raio, self.0);
    }

    fn ve(&self, pos: Pos) -> bool {
        self.2.contains(&Point::new(pos.x, pos.y))
    }
}

impl Algorithm2D for Cenario {
    fn dimensions(&self) -> Point {
        Point::new(self.largura, self.mapa.altura())
    }
}

impl BaseMap for Cenario {
    fn is_opaque(&self, indice: usize) -> bool {
        self.paredes.get(indice).is_none_or(|&parede| parede)
    }

    fn get_available_exits(&self, indice: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut saidas = SmallVec::new();
        crate::caminhos::saidas(self, indice as u32)
            .for_each(|vizinha| saidas.push((vizinha as usize, 1.0)));
        saidas
    }
}
