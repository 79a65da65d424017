//! Os três mapas de todas as comparações.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Gerador, MapaMasmorra, Pos, Sorte, Tamanho, Tile};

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
