//! # Construa: A linha de visão (médio)
//!
//! Para saber se um monstro vê o herói, não é preciso iluminar a sala inteira. Basta traçar uma
//! reta entre os dois e procurar uma parede nela. O difícil é que o mapa é feito de casas, e a reta
//! quase nunca passa pelo centro delas.
//!
//! Troque cada `todo!()` pelo seu código, um passo de cada vez. A lição, com figuras e contas
//! feitas à mão, está em `docs/guia/cap19.md`.
//!
//! Confira: `cargo test -p cap19_campo_visao --test construa_linha`
//! Dicas:   `cargo desafios dica linha`
//! Jogue:   `cargo desafios jogar linha`
//! Solução: `cargo desafios solucao linha 1` (só a do passo pedido)

use cap12_mapa::{MapaMasmorra, Pos};

// ==== Passo 1: Uma reta rasa ====
//
// Devolva, em ordem, as casas da reta que vai de 0,0 até dx,dy, com as duas pontas. Aqui sempre
// vale 0 ≤ dy ≤ dx, e por isso há exatamente uma casa para cada `x`:
//
//     @ * . . . .
//     . . * * . .      linha_rasa(5, 2)
//     . . . . * X
//
// O `y` de cada casa é o inteiro mais próximo de x · dy / dx. Num empate, a reta avança: 0,5 vira 1.
// Se dx é 0, a reta é só a casa 0,0.
//
// `Vec::new()` cria uma lista, e `casas.push(Pos::new(x, y))` põe uma casa no fim dela.

pub fn linha_rasa(dx: i32, dy: i32) -> Vec<Pos> {
    todo!("linha_rasa: {dx:?}, {dy:?}")
}

// ==== Passo 2: Em qualquer direção ====
//
// Devolva as casas de `origem` até `destino`, nessa ordem e com as duas pontas. Toda reta é uma reta
// rasa vista num espelho, e os empates têm de cair onde `linha_rasa` os põe:
//
// - tire os sinais de dx e dy, e devolva-os depois a cada casa;
// - se a reta anda mais em `y` do que em `x`, troque os dois eixos, e destroque-os depois.
//
// `dx.abs()` tira o sinal, e `dx.signum()` é só o sinal: -1, 0 ou 1. Posições se somam com `+`.

pub fn linha(origem: Pos, destino: Pos) -> Vec<Pos> {
    todo!("linha: {origem:?}, {destino:?}")
}

// ==== Passo 3: Se eu vejo, sou visto ====
//
// Uma reta está limpa se não há casa opaca **entre** as pontas. As pontas não contam: uma parede
// pode ser vista. `mapa.eh_opaco(pos)` diz se a casa barra a luz; o vidro (`=`) não barra.
//
// A origem e o destino podem ser a mesma casa. Nesse caso, a resposta é `true`.
//
// Nos empates, a ida e a volta passam por casas diferentes. De A a B, a reta passa por 2; de B a A,
// por 1. Para que A veja B sempre que B vê A, basta que **uma** das duas esteja limpa.
//
//     A 1 .
//     . 2 B

pub fn tem_linha_de_visao(origem: Pos, destino: Pos, mapa: &MapaMasmorra) -> bool {
    todo!("tem_linha_de_visao: {origem:?}, {destino:?}, {mapa:?}")
}
