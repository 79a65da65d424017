//! Os exemplos das lições de salas, de sombras e de caminhos.

use std::collections::HashMap;

use cap12_mapa::{Pos, Retangulo};

fn ha_sala_larga(salas: &[Retangulo]) -> bool {
    // Sem o &, sala seria um &Retangulo.
    for &sala in salas {
        println!("{}", sala.largura);
    }
    // Numa closure, é a mesma coisa.
    salas.iter().any(|&sala| sala.largura > 9)
}

fn esvaziar(mut pendentes: Vec<i32>) {
    // Quando a lista acaba, pop devolve None.
    while let Some(numero) = pendentes.pop() {
        println!("{numero}");
    }
}

fn seguinte(
    tabela: &HashMap<Pos, i32>,
    pos: Pos,
) -> Option<i32> {
    // A casa tem número, e ele é 3?
    if tabela.get(&pos) == Some(&3) {
        println!("São três passos.");
    }
    // Copia o número. Se não há, devolve None.
    let numero = *tabela.get(&pos)?;
    Some(numero + 1)
}
