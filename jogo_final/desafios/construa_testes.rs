//! # Construa: Os seus testes (médio)
//!
//! Até aqui, nós escrevemos os testes e você, o código. Agora é o contrário. O código está pronto, e
//! temos também versões dele com defeitos plantados. Um passo passa quando os seus testes aceitam o
//! código certo e, diante de cada defeito, ao menos um deles falha.
//!
//! Escreva quantos testes quiser, dentro do `mod` de cada passo. A lição é `docs/guia/testes.md`.
//!
//! Confira:  `cargo test -p jogo_final --test construa_testes`
//! Veja:     `cargo desafios jogar testes`
//! Dicas:    `cargo desafios dica testes`
//! Empacou?  `cargo desafios solucao testes 1` mostra só o passo 1, explicado.

use cap12_mapa::Sorte;

// O código que você vai testar. Não o leia: teste o que os enunciados prometem.
use super::casos::cobaia::*;

// ==== Passo 1: Testar uma função ====
//
// `curar(hp, hp_max, pontos)` devolve a vida depois de uma cura. Ela soma os pontos, sem passar do
// máximo. Quem tem 0 de vida está morto, e continua com 0.
//
// Um teste só vê os valores que você escolhe. Escolha um caso comum, e depois os que ficam de cada
// lado de cada limite.
//
//     Dart                                  Rust
//     test('soma', () {                     #[test]
//       expect(1 + 1, equals(2));           fn soma() {
//     });                                       assert_eq!(1 + 1, 2);
//                                           }
//
// Você vai usar `curar(hp: i32, hp_max: i32, pontos: i32) -> i32` e `assert_eq!`.

#[cfg(test)]
mod passo_1 {
    use super::*;

    #[test]
    fn a_cura_soma_os_pontos() {
        todo!("quanto deve dar isto? {}", curar(5, 20, 3))
    }
}

// ==== Passo 2: Testar um erro ====
//
// Uma `Bolsa` tem ouro, e lugar para 2 itens. `comprar(preco)` tira o ouro e põe um item. Sem ouro
// bastante, ela dá `Recusa::FaltaOuro`, com quantas moedas faltam; sem lugar, `Recusa::Cheia`. Uma
// compra recusada não muda nada.
//
// Você vai usar:
//     Bolsa::new(ouro: i32) -> Bolsa                guarde-a com let mut
//     bolsa.comprar(preco: i32) -> Result<(), Recusa>
//     bolsa.ouro: i32    bolsa.itens: i32
//     Ok(())    Err(Recusa::FaltaOuro(3))    Err(Recusa::Cheia)      para comparar com assert_eq!

#[cfg(test)]
mod passo_2 {
    use super::*;

    #[test]
    fn sem_ouro_a_compra_eh_recusada() {
        todo!("o que deve dar isto? {:?}", Bolsa::new(10).comprar(13))
    }
}

// ==== Passo 3: Testar o acaso ====
//
// `rolar(&mut sorte)` joga um dado de seis faces. Dá de 1 a 6, todas as faces saem, e a mesma semente
// dá sempre a mesma sequência.
//
// Não decore os números de uma semente: teste o que foi prometido. Com uma semente fixa, o teste que
// passa hoje passa sempre. Os seus testes têm de aceitar também outro dado honesto, que tira outros
// números da mesma semente.
//
// Você vai usar:
//     Sorte::new(semente: u64) -> Sorte    rolar(sorte: &mut Sorte) -> i32
//     assert!(condicao, "saiu {face}")              falha com essa mensagem se a condição é falsa
//     lista.contains(&6)

#[cfg(test)]
mod passo_3 {
    use super::*;

    #[test]
    fn o_dado_vai_de_1_a_6() {
        todo!("uma jogada só não prova nada: {}", rolar(&mut Sorte::new(1)))
    }
}

// ==== Passo 4: Testar uma propriedade ====
//
// `repartir(ouro, herois)` divide um tesouro de 0 a 100 moedas entre 1 a 6 heróis. Devolve uma parte
// para cada um; nenhuma moeda some nem aparece; e ninguém ganha mais que uma moeda a mais que outro.
//
// Os defeitos daqui só aparecem com alguns valores, e você não sabe quais. Em vez de escolher exemplos,
// escreva o que vale para todos, e deixe dois laços tentarem todos. Não refaça a divisão no teste: ele
// tem de aceitar qualquer partilha justa, seja quem for que fique com as moedas que sobram.
//
// Você vai usar:
//     repartir(ouro: i32, herois: i32) -> Vec<i32>
//     let soma: i32 = partes.iter().sum();
//     partes.iter().max().unwrap()                  a maior; unwrap abre um Option, ou entra em pânico
//     partes.iter().min().unwrap()                  a menor
//     assert_eq!(a, b, "com {ouro} para {herois}")  a mensagem diz em que caso falhou

#[cfg(test)]
mod passo_4 {
    use super::*;

    #[test]
    fn toda_partilha_eh_justa() {
        todo!("este exemplo não basta: {:?}", repartir(10, 3))
    }
}

// ==== Passo 5: Testar uma tela ====
//
// `tela(hp)` desenha uma sala e o painel de um herói que tem até 20 de vida. Com 5 ou menos, ela ganha
// um aviso.
//
// Ninguém escreve um `assert_eq!` para cada casa. Um **snapshot** guarda a tela inteira, que você lê e
// aprova uma vez; daí em diante, qualquer diferença é uma falha. Na primeira vez não há nada guardado,
// e o teste falha mostrando a tela. A lição diz como aprová-la.
//
// Você vai usar:
//     tela(hp: i32) -> String
//     insta::assert_snapshot!(tela(12));

#[cfg(test)]
mod passo_5 {
    use super::*;

    #[test]
    fn a_tela_de_sempre() {
        todo!("é isto mesmo?\n{}", tela(12))
    }
}
