//! Desafio 20.5: cada coisa no seu lugar.
//!
//! Sortear uma casa e tentar de novo até ela servir nunca acaba, se nenhuma serve. Aqui, as casas
//! livres são embaralhadas uma vez, e cada coisa tira desse baralho a primeira que lhe serve.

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

    // As tuplas se comparam campo a campo: a maior distância, depois a linha, depois a coluna.
    let escada = livres.iter().copied().min_by_key(|pos| (-pos.distancia(entrada), pos.y, pos.x));
    livres.retain(|&pos| Some(pos) != escada);
    sorte.embaralhar(&mut livres);

    let longe = |pos: &Pos| pos.distancia(entrada) >= DISTANCIA_SEGURA;
    let inimigos: Vec<Pos> = livres.iter().copied().filter(longe).take(inimigos).collect();
    livres.retain(|pos| !inimigos.contains(pos));

    // Uma sala lotada não dá casa nenhuma, e o `filter_map` passa a vez à seguinte.
    let mut salas = salas.to_vec();
    sorte.embaralhar(&mut salas);
    let casa_em = |sala: &Sala| livres.iter().copied().find(|&pos| sala.area().contem(pos));
    let itens = salas.iter().filter_map(casa_em).take(itens).collect();

    Povoamento { escada, inimigos, itens }
}
