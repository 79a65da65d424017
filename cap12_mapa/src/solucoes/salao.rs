//! Desafio 18.3: o salão do chefe.
//!
//! O salão é o último da lista, mas o primeiro a ser posto: depois de espalhadas as salas pequenas,
//! quase nunca sobraria um vão de 15 por 15.

use crate::{MapaMasmorra, Planta, Pos, Retangulo, Sala, Sorte, Tamanho, Tile};

const LADO_DO_SALAO: i32 = 15;
const MARGEM: i32 = 2;
const TENTATIVAS: usize = 100;

/// Um andar com o salão do chefe, se ele cabe.
pub fn gerar_com_chefe(tamanho: Tamanho, sorte: &mut Sorte) -> Option<Planta> {
    let mut mapa = MapaMasmorra::new(tamanho.largura, tamanho.altura, Tile::Parede);
    let miolo = mapa.area().com_margem(-1);
    if miolo.largura < LADO_DO_SALAO || miolo.altura < LADO_DO_SALAO {
        return None;
    }

    let salao = sortear_lugar(miolo, LADO_DO_SALAO, LADO_DO_SALAO, sorte);
    let mut salas = vec![salao];
    for _ in 0..TENTATIVAS {
        let largura = sorte.entre(6, 10);
        let altura = sorte.entre(6, 10);
        let nova = sortear_lugar(miolo, largura, altura, sorte);
        let com_folga = nova.area().com_margem(MARGEM);
        let encosta = salas.iter().any(|sala| sala.area().intersecao(com_folga).casas() > 0);
        if !encosta {
            salas.push(nova);
        }
    }
    // Ordenamos as salas da mais distante do salão à mais próxima. Assim o salão fica em último
    // lugar, e o herói, que começa na primeira sala, fica longe do chefe.
    salas.sort_by_key(|sala| -sala.centro().distancia(salao.centro()));

    // Cada sala se liga à mais próxima das seguintes, e assim todas acabam chegando ao salão.
    for (indice, sala) in salas.iter().enumerate() {
        sala.escavar(&mut mapa);
        let seguintes = salas[indice + 1..].iter().map(|outra| outra.centro());
        if let Some(destino) = seguintes.min_by_key(|centro| centro.distancia(sala.centro())) {
            cavar_corredor(&mut mapa, sala.centro(), destino);
        }
    }

    // O herói começa num canto, porque a primeira sala pode ser o próprio salão, e o centro do
    // salão é do chefe.
    let mut planta = Planta::new(mapa, salas[0].area().canto());
    planta.criaturas.push(('B', salao.centro()));
    planta.salas = salas;
    Some(planta)
}

fn sortear_lugar(miolo: Retangulo, largura: i32, altura: i32, sorte: &mut Sorte) -> Sala {
    let x = miolo.x + sorte.entre(0, miolo.largura - largura);
    let y = miolo.y + sorte.entre(0, miolo.altura - altura);
    Sala::new(x, y, largura, altura)
}

/// Um L: primeiro acerta a coluna, depois a linha.
fn cavar_corredor(mapa: &mut MapaMasmorra, mut pos: Pos, destino: Pos) {
    while pos != destino {
        if pos.x != destino.x {
            pos.x += (destino.x - pos.x).signum();
        } else {
            pos.y += (destino.y - pos.y).signum();
        }
        mapa.definir_tile(pos, Tile::Chao);
    }
}
