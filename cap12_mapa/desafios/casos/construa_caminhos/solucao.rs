//! Caminhos: a solução explicada.

use std::collections::*;

use cap12_mapa::*;

// ==== Passo 1: Para onde dá para ir ====

/// As casas a que se chega de `pos` com um passo.
pub fn vizinhas(mapa: &MapaMasmorra, pos: Pos) -> Vec<Pos> {
    let mut passaveis = Vec::new();
    for vizinha in pos.vizinhas() {
        // Fora do mapa é tudo parede, e por isso não precisamos conferir os limites.
        if mapa.eh_passavel(vizinha) {
            passaveis.push(vizinha);
        }
    }
    passaveis
}

// ==== Passo 2: O campo de distâncias ====

/// Os passos da origem até cada casa que se alcança.
pub fn distancias(mapa: &MapaMasmorra, origem: Pos) -> HashMap<Pos, i32> {
    let mut tabela = HashMap::new();
    let mut fila = VecDeque::new();
    tabela.insert(origem, 0);
    fila.push_back(origem);

    // Sai sempre a casa mais antiga: todas as de número 1, depois todas as de número 2, e assim
    // por diante. Por isso o primeiro número que uma casa ganha já é o menor possível.
    while let Some(pos) = fila.pop_front() {
        let adiante = tabela[&pos] + 1;
        for vizinha in vizinhas(mapa, pos) {
            // Se não pulássemos as casas que já têm número, elas voltariam à fila para sempre.
            if tabela.contains_key(&vizinha) {
                continue;
            }
            tabela.insert(vizinha, adiante);
            fila.push_back(vizinha);
        }
    }
    tabela
}

// ==== Passo 3: Do destino de volta à origem ====

/// O caminho mais curto da casa de número 0 até o destino.
pub fn voltar(
    mapa: &MapaMasmorra,
    distancias: &HashMap<Pos, i32>,
    destino: Pos,
) -> Option<Vec<Pos>> {
    // Se o destino não tem número, o `?` encerra a função devolvendo `None`. Se tem, o `*` copia
    // o número que a tabela emprestou.
    let mut faltam = *distancias.get(&destino)?;
    let mut pos = destino;
    let mut caminho = Vec::new();

    // O laço para ao chegar à origem, antes de guardá-la.
    while faltam > 0 {
        caminho.push(pos);
        faltam -= 1;
        // Quem deu o número a esta casa foi uma vizinha com um a menos, e por isso sempre há uma.
        for vizinha in vizinhas(mapa, pos) {
            if distancias.get(&vizinha) == Some(&faltam) {
                pos = vizinha;
                break;
            }
        }
    }
    // Guardamos as casas do fim para o começo.
    caminho.reverse();
    Some(caminho)
}

// ==== Passo 4: A casa que mais promete ====

/// Tira da fronteira a casa de menor total.
pub fn tirar_a_melhor(
    fronteira: &mut Vec<Pos>,
    custos: &HashMap<Pos, i32>,
    destino: Pos,
) -> Option<Pos> {
    if fronteira.is_empty() {
        return None;
    }
    // Uma closure: uma função pequena, que enxerga `custos` e `destino` sem recebê-los.
    let total = |pos: Pos| custos[&pos] + pos.distancia(destino);

    // Guardamos o índice, e não a casa, porque é ele que `remove` pede.
    let mut melhor = 0;
    for indice in 1..fronteira.len() {
        // Com `<=`, o empate fica com a casa mais recente, e a busca insiste no rumo em que já ia.
        // Com `<` o caminho é igualmente curto, mas ela costuma olhar mais casas.
        if total(fronteira[indice]) <= total(fronteira[melhor]) {
            melhor = indice;
        }
    }
    Some(fronteira.remove(melhor))
}

// ==== Passo 5: A* ====

/// O caminho mais curto da origem ao destino, desviando das casas ocupadas.
pub fn a_estrela(
    mapa: &MapaMasmorra,
    origem: Pos,
    destino: Pos,
    livre: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    if !mapa.eh_passavel(origem) || !mapa.eh_passavel(destino) {
        return None;
    }
    let mut custos = HashMap::from([(origem, 0)]);
    let mut fronteira = vec![origem];

    while let Some(pos) = tirar_a_melhor(&mut fronteira, &custos, destino) {
        // A estimativa nunca exagera. Se o destino tem o menor total, nenhuma das casas que
        // sobraram na fronteira pode levar a um caminho mais curto.
        if pos == destino {
            return voltar(mapa, &custos, destino);
        }
        let novo = custos[&pos] + 1;
        for vizinha in vizinhas(mapa, pos) {
            let pode_entrar = vizinha == destino || livre(vizinha);
            // As casas já não saem em ordem de custo, como no passo 2. O primeiro custo anotado
            // pode ter vindo de um rodeio, e então é preciso corrigi-lo.
            let melhora = !custos.contains_key(&vizinha) || novo < custos[&vizinha];
            if pode_entrar && melhora {
                custos.insert(vizinha, novo);
                fronteira.push(vizinha);
            }
        }
    }
    // A fronteira acabou: vimos tudo o que se alcança, e o destino não estava lá.
    None
}
