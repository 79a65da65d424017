//! # Construa: Caminhos (difícil)
//!
//! Um monstro que anda sempre na direção do herói fica preso na primeira parede. Em cinco passos,
//! você vai ensiná-lo a achar o caminho mais curto: primeiro medindo o mapa inteiro, e depois, com
//! o A*, olhando só para onde vale a pena.
//!
//! Faça um passo por vez: troque o `todo!(…)` pelo seu código, salve e confira. A lição em
//! `docs/guia/caminhos.md` resolve um caso de cada passo à mão.
//!
//! Confira:  `cargo test -p cap12_mapa --test construa_caminhos`
//! Veja:     `cargo desafios jogar caminhos`
//! Dicas:    `cargo desafios dica caminhos`
//! Empacou?  `cargo desafios solucao caminhos 1` mostra só o passo 1, explicado.

use std::collections::*;

use cap12_mapa::*;

// ==== Passo 1: Para onde dá para ir ====
//
// Das quatro casas ao lado de `pos`, devolva aquelas em que se pode pisar, em qualquer ordem.
// Ninguém anda na diagonal. Pela porta (+) se passa, e pelo vidro (=), não.
//
//     .#.        .#.
//     .@+        o@o
//     .=.        .=.
//
// Você vai usar:
//     for vizinha in pos.vizinhas() { … }   as quatro casas ao lado, com ou sem parede
//     mapa.eh_passavel(vizinha)             fora do mapa, responde `false`
//     Vec::new(), lista.push(vizinha)

/// As casas a que se chega de `pos` com um passo.
pub fn vizinhas(mapa: &MapaMasmorra, pos: Pos) -> Vec<Pos> {
    todo!("vizinhas: {mapa:?} {pos:?}")
}

// ==== Passo 2: O campo de distâncias ====
//
// Anote a quantos passos da `origem` fica cada casa. A origem, que é sempre passável, fica a 0.
// Paredes e casas que não se alcançam ficam fora da tabela.
//
//     .....        21234
//     .@#..        10#45
//     ..#..        21#56
//
// Guarde numa fila as casas que esperam a vez, a começar pela origem. Tire a mais antiga; cada
// vizinha dela que ainda não tem número ganha o número seguinte e entra no fim da fila.
//
// Você vai usar o seu `vizinhas`, e:
//     HashMap::new(), tabela.insert(pos, 0)
//     tabela.contains_key(&pos), tabela[&pos]        se a casa tem número, e qual é
//     VecDeque::new(), fila.push_back(pos)
//     while let Some(pos) = fila.pop_front() { … }   repete até a fila esvaziar

/// Os passos da origem até cada casa que se alcança.
pub fn distancias(mapa: &MapaMasmorra, origem: Pos) -> HashMap<Pos, i32> {
    todo!("distancias: {mapa:?} {origem:?}")
}

// ==== Passo 3: Do destino de volta à origem ====
//
// Comece no `destino` e pise sempre numa vizinha cujo número é um a menos, até chegar ao 0.
//
// - Devolva `Some(caminho)`, na ordem em que se anda: sem a origem e com o destino. Se há vários
//   caminhos mais curtos, qualquer um vale.
// - Se o destino é a própria origem, o caminho é uma lista vazia.
// - Se o destino não está na tabela, devolva `None`.
// - A tabela pode estar incompleta, como a do passo 5 estará. Não pise em casa sem número.
//
// Você vai usar o seu `vizinhas`, e:
//     distancias.get(&pos)               `Some(&numero)`, ou `None` se a casa não tem número
//     distancias.get(&pos) == Some(&3)   se a casa tem número, e ele é 3
//     caminho.reverse()                  inverte a lista

/// O caminho mais curto da casa de número 0 até o destino.
pub fn voltar(
    mapa: &MapaMasmorra,
    distancias: &HashMap<Pos, i32>,
    destino: Pos,
) -> Option<Vec<Pos>> {
    todo!("voltar: {mapa:?} {distancias:?} {destino:?}")
}

// ==== Passo 4: A casa que mais promete ====
//
// A fila do passo 2 se espalha para todos os lados. Para ir a um só lugar, é melhor atender
// primeiro a casa que promete a viagem mais curta. As que esperam a vez formam a `fronteira`, e o
// total de cada uma é:
//
//     o que já se andou até ela   +   o que faltaria se não houvesse paredes
//          custos[&pos]                     pos.distancia(destino)
//
// Tire da fronteira a casa de menor total, e devolva-a. No empate, qualquer uma vale. As outras
// continuam lá, em qualquer ordem. Se a fronteira está vazia, devolva `None`.
//
// Você vai usar:
//     fronteira.is_empty(), fronteira.len(), fronteira[indice]
//     fronteira.remove(indice)   tira a casa da lista e a devolve

/// Tira da fronteira a casa de menor total.
pub fn tirar_a_melhor(
    fronteira: &mut Vec<Pos>,
    custos: &HashMap<Pos, i32>,
    destino: Pos,
) -> Option<Pos> {
    todo!("tirar_a_melhor: {fronteira:?} {custos:?} {destino:?}")
}

// ==== Passo 5: A* ====
//
// É o laço do passo 2, com três mudanças. A próxima casa vem de `tirar_a_melhor`. Quando ela é o
// destino, a busca acaba, e `voltar` faz dos custos um caminho. E uma vizinha que já tem custo
// ganha outro, e entra de novo na fronteira, se você chegou a ela com menos passos.
//
// - O resultado é como o de `voltar`: um caminho mais curto, sem a origem e com o destino.
// - Devolva `None` se não há caminho, ou se a origem ou o destino não são passáveis.
// - `livre` é uma função: `livre(pos)` responde `false` se há alguém na casa. Não passe por ela.
// - Isso não vale para a origem, onde está quem anda, nem para o destino, onde costuma estar quem
//   ele persegue.
// - Pergunte a `livre` só pelas casas que a busca for encontrando. É por essas perguntas que os
//   testes e a cena veem até onde você olhou.

/// O caminho mais curto da origem ao destino, desviando das casas ocupadas.
pub fn a_estrela(
    mapa: &MapaMasmorra,
    origem: Pos,
    destino: Pos,
    livre: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    todo!("a_estrela: {mapa:?} {origem:?} {destino:?} {}", livre(origem))
}
