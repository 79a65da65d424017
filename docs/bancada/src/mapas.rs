//! Os mapas em que se mede.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Gerador, MapaMasmorra, Planta, Pos, Sorte, Tamanho, Tile};

pub struct Cenario {
    pub nome: &'static str,
    pub mapa: MapaMasmorra,
    /// As casas de uma região conexa, em ordem aleatória.
    pub casas: Vec<Pos>,
    /// O mapa como os concorrentes o preferem: um `bool` por casa. Como a borda é de parede, eles
    /// não precisam conferir limites.
    pub paredes: Vec<bool>,
    pub largura: i32,
}

pub fn cenarios() -> [Cenario; 3] {
    let mut sorte = Sorte::new(1);
    let salas = Gerador::Salas.gerar(Tamanho::new(80, 45), &mut sorte).mapa;
    let caverna = Gerador::Caverna.gerar(Tamanho::new(200, 200), &mut sorte).mapa;
    let mut pilares = MapaMasmorra::new(200, 200, Tile::Parede);
    for pos in pilares.area().com_margem(-1).posicoes().filter(|_| !sorte.chance(10)) {
        pilares.definir_tile(pos, Tile::Chao);
    }
    [("salas", salas), ("caverna", caverna), ("pilares", pilares)].map(|(nome, mapa)| {
        let do_meio = mapa
            .passaveis()
            .min_by_key(|pos| pos.distancia(mapa.area().centro()))
            .expect("há chão");
        let mut casas = CampoDistancias::new(&mapa, do_meio).alcancadas().to_vec();
        sorte.embaralhar(&mut casas);
        let paredes = mapa.area().posicoes().map(|pos| mapa.eh_opaco(pos)).collect();
        Cenario { nome, casas, paredes, largura: mapa.largura(), mapa }
    })
}

impl Cenario {
    #[inline]
    pub fn indice(&self, x: i32, y: i32) -> usize {
        (y * self.largura + x) as usize
    }
}

/// Uma caverna quadrada, sem ninguém além de um zumbi emparedado: nada interrompe uma viagem.
pub fn caverna_deserta(lado: i32) -> Planta {
    emparedar_um_zumbi(Gerador::Caverna.gerar(Tamanho::new(lado, lado), &mut Sorte::new(1)))
}

/// O mesmo, sem parede nenhuma.
pub fn campo_deserto(lado: i32) -> Planta {
    let mapa = MapaMasmorra::new(lado, lado, Tile::Chao);
    emparedar_um_zumbi(Planta::new(mapa, Pos::new(lado / 2, lado / 2)))
}

/// Um campo com criaturas de todo tipo numa metade, e o herói na outra, atrás de um muro.
pub fn campo_lotado(criaturas: usize) -> Planta {
    let mut mapa = MapaMasmorra::new(400, 200, Tile::Chao);
    (0..200).for_each(|y| mapa.definir_tile(Pos::new(200, y), Tile::Parede));
    let mut casas: Vec<Pos> = mapa.passaveis().filter(|pos| pos.x > 200).collect();
    Sorte::new(1).embaralhar(&mut casas);
    let mut planta = Planta::new(mapa, Pos::new(50, 100));
    planta.criaturas = "ZGLESOTMF".chars().cycle().zip(casas).take(criaturas).collect();
    planta
}

/// Um andar que já tem uma criatura não ganha outras.
fn emparedar_um_zumbi(mut planta: Planta) -> Planta {
    let canto = Pos::new(0, 0);
    planta.mapa.definir_tile(canto, Tile::Chao);
    canto.vizinhas().into_iter().for_each(|pos| planta.mapa.definir_tile(pos, Tile::Parede));
    planta.criaturas = vec![('Z', canto)];
    planta
}
