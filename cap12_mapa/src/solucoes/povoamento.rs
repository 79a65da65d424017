//! Desafio 20.5: cada coisa no seu lugar.
//!
//! Sortear casas até achar uma que sirva é um laço sem fim quando nenhuma casa serve. Por isso
//! embaralhamos as casas livres uma vez só, como um baralho. Cada inimigo e cada item fica com a
//! primeira casa do baralho que serve para ele.

use crate::{Pos, Sala, Sorte};

const DISTANCIA_SEGURA: i32 = 20;

/// Onde cada coisa nasce.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Povoamento {
    /// A escada, se há lugar para ela.
    pub escada: Option<Pos>,
    /// A casa de cada inimigo.
    pub inimigos: Vec<Pos>,
    /// A casa de cada item.
    pub itens: Vec<Pos>,
}

/// Espalha a escada, os inimigos e os itens pelas salas.
pub fn povoar(
    salas: &[Sala],
    entrada: Pos,
    inimigos: usize,
    itens: usize,
    sorte: &mut Sorte,
) -> Povoamento {
    let mut livres: Vec<Pos> = salas.iter().flat_map(|sala| sala.area().posicoes()).collect();
    livres.retain(|&pos| pos != entrada);

    // A escada fica na casa mais distante: com o sinal trocado, a maior distância vira a menor.
    // As tuplas se comparam campo a campo, e por isso a linha e a coluna só servem de desempate.
    let escada = livres.iter().copied().min_by_key(|pos| (-pos.distancia(entrada), pos.y, pos.x));
    livres.retain(|&pos| Some(pos) != escada);
    sorte.embaralhar(&mut livres);

    let longe = |pos: &Pos| pos.distancia(entrada) >= DISTANCIA_SEGURA;
    let inimigos: Vec<Pos> = livres.iter().copied().filter(longe).take(inimigos).collect();
    livres.retain(|pos| !inimigos.contains(pos));

    // Cada item vai para uma sala diferente. Numa sala lotada, `casa_em` devolve `None`, e o
    // `filter_map` pula para a sala seguinte.
    let mut salas = salas.to_vec();
    sorte.embaralhar(&mut salas);
    let casa_em = |sala: &Sala| livres.iter().copied().find(|&pos| sala.area().contem(pos));
    let itens = salas.iter().filter_map(casa_em).take(itens).collect();

    Povoamento { escada, inimigos, itens }
}
