//! As respostas certas, com que os casos e as cenas comparam as do leitor.

use cap12_mapa::{MapaMasmorra, Pos, Tile};
use cap19_campo_visao::{Algoritmo, CampoVisao};

use super::{Inclinacao, Leque};
use crate::apoio::vista;

/// Onde fica, a partir da origem, a casa de uma fileira e de uma coluna.
pub type Quadrante = fn(i32, i32) -> Pos;

pub const NORTE: Quadrante = |fileira, coluna| Pos::new(coluna, -fileira);
pub const QUADRANTES: [Quadrante; 4] = [
    NORTE,
    |fileira, coluna| Pos::new(fileira, coluna),
    |fileira, coluna| Pos::new(coluna, fileira),
    |fileira, coluna| Pos::new(-fileira, coluna),
];

pub fn com_algoritmo(
    algoritmo: Algoritmo,
    origem: Pos,
    raio: i32,
    mapa: &MapaMasmorra,
) -> CampoVisao {
    let mut campo = CampoVisao::new();
    campo.calcular(algoritmo, origem, raio, mapa);
    campo
}

/// A biblioteca só ilumina os quatro quadrantes de uma vez. Por isso, emparedamos os outros três.
pub fn quadrante(origem: Pos, raio: i32, mapa: &MapaMasmorra, casa: Quadrante) -> CampoVisao {
    let casas = (1..=raio)
        .flat_map(|fileira| (-fileira..=fileira).map(move |coluna| origem + casa(fileira, coluna)));
    let casas: Vec<Pos> = casas.filter(|&pos| mapa.area().contem(pos)).collect();
    let mut emparedado = MapaMasmorra::new(mapa.largura(), mapa.altura(), Tile::Parede);
    for &pos in &casas {
        emparedado.definir_tile(pos, mapa.tile_em(pos));
    }
    let (tudo, mut campo) = (vista(origem, raio, &emparedado), CampoVisao::new());
    for pos in casas.into_iter().filter(|&pos| tudo.esta_visivel(pos)) {
        campo.marcar_visivel(pos);
    }
    campo
}

/// Se a borda cruza a fileira antes (negativo), em cima (zero) ou depois de um ponto dela. O ponto
/// vem em meias colunas, para a conta ficar nos inteiros.
pub fn lado(borda: Inclinacao, fileira: i32, meias_colunas: i32) -> i32 {
    2 * borda.colunas * fileira - meias_colunas * borda.fileiras
}

pub fn toca_a_casa(Leque { fileira, inicio, fim }: Leque, coluna: i32) -> bool {
    lado(inicio, fileira, 2 * coluna + 1) < 0 && lado(fim, fileira, 2 * coluna - 1) > 0
}

pub fn toca_o_centro(Leque { fileira, inicio, fim }: Leque, coluna: i32) -> bool {
    lado(inicio, fileira, 2 * coluna) <= 0 && lado(fim, fileira, 2 * coluna) >= 0
}

/// Onde a luz começa e acaba, em palavras.
pub fn trecho(leque: Leque) -> String {
    let [inicio, fim] = [leque.inicio, leque.fim].map(|borda| borda.coluna_na(leque.fileira));
    format!("de {inicio:.2} a {fim:.2}").replace('.', ",")
}
