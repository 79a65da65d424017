//! # Construa: Mentes que se trocam (médio)
//!
//! O lobo caça, o zumbi vaga, o goblin foge. Você vai escrever esses comportamentos primeiro do
//! jeito óbvio, com `if`s, e depois como objetos que se podem trocar no meio do jogo. Esse segundo
//! jeito é o padrão Strategy. A lição está em `docs/guia/cap34.md`.
//!
//! Confira:    `cargo test -p cap34_strategy_command --test construa_estrategia`
//! Dicas:      `cargo desafios dica estrategia 1`
//! Jogue:      `cargo desafios jogar estrategia`
//! Se empacar: `cargo desafios solucao estrategia 1`

use cap34_strategy_command::Situacao;

// ==== Passo 1: O lobo e o zumbi, com ifs ====
//
// A cada turno, uma criatura olha a `Situacao` e escolhe uma `Jogada`. Você só escolhe: quem anda
// e bate é o jogo.
//
// - O lobo ataca se o herói está ao lado. Se não está, mas o lobo o vê, persegue. Senão, vaga.
// - O zumbi sempre vaga, mesmo com o herói ao lado.
//
// `situacao.ao_lado_do_alvo()` e `situacao.ve_alvo()` respondem com um `bool`. Para saber a
// espécie, compare: `especie == Especie::Lobo`.

/// O que uma criatura pode fazer no seu turno.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jogada {
    /// Golpear o herói. De longe, o golpe não acerta.
    Atacar,
    /// Dar um passo na direção do herói.
    Perseguir,
    /// Dar um passo para longe do herói. Quem não tem para onde ir fica parado.
    Fugir,
    /// Dar um passo ao acaso.
    Vagar,
}

/// Que bicho é.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Especie {
    Lobo,
    Zumbi,
}

/// A jogada de uma criatura desta espécie.
pub fn decidir_com_ifs(especie: Especie, situacao: &Situacao) -> Jogada {
    todo!("decidir_com_ifs: {especie:?}, {situacao:?}")
}

// ==== Passo 2: Cada mente no seu tipo ====
//
// Agora o zumbi deve revidar, e para isso precisa lembrar que apanhou. Uma função não tem onde
// guardar essa lembrança, mas uma struct tem. Cada comportamento vira então uma struct, e o trait
// `Mente` (uma interface, no Dart) diz o que todas sabem fazer.
//
// - `Agressiva` joga como o lobo do passo 1.
// - `Passiva` vaga até o jogo chamar `ao_sofrer_dano`. Daí em diante, para sempre, ataca se o herói
//   está ao lado e, se não está, persegue, mesmo sem vê-lo.
// - `criar_mente` dá uma `Agressiva` ao lobo e uma `Passiva` ainda não ferida ao zumbi. Como são
//   tipos diferentes, cada uma vai numa caixa: `Box::new(Agressiva)`.

/// Quem decide por uma criatura.
pub trait Mente {
    /// A jogada deste turno.
    fn decidir(&mut self, situacao: &Situacao) -> Jogada;

    /// O jogo avisa que a criatura apanhou. Quem não se importa fica com este corpo vazio.
    fn ao_sofrer_dano(&mut self) {}
}

/// A mente do lobo.
pub struct Agressiva;

impl Mente for Agressiva {
    fn decidir(&mut self, situacao: &Situacao) -> Jogada {
        todo!("Agressiva::decidir: {situacao:?}")
    }
}

/// A mente do zumbi.
pub struct Passiva {
    /// Se já apanhou alguma vez.
    pub ferida: bool,
}

impl Mente for Passiva {
    fn decidir(&mut self, situacao: &Situacao) -> Jogada {
        todo!("Passiva::decidir: {situacao:?}")
    }

    fn ao_sofrer_dano(&mut self) {
        todo!("Passiva::ao_sofrer_dano")
    }
}

/// A mente com que nasce uma criatura desta espécie.
pub fn criar_mente(especie: Especie) -> Box<dyn Mente> {
    todo!("criar_mente: {especie:?}")
}

// ==== Passo 3: O covarde ====
//
// Um comportamento novo, sem tocar em nenhuma linha dos outros.
//
// - O covarde tem medo enquanto a vida dele está ABAIXO de `limite` por cento da vida máxima. Com
//   limite 30 e vida máxima 40, ele tem medo com 11 pontos, e com 12 não. Curado, perde o medo.
// - Sem medo, ataca se o herói está ao lado e, se não está, persegue, mesmo sem vê-lo.
// - Com medo, foge. Mas, se não tem para onde fugir e o herói está ao lado, ataca.
//
// A vida está em `situacao.eu.hp`, e a máxima, em `situacao.eu.hp_max`. Cuidado: a divisão de
// inteiros joga fora o resto. `situacao.passo_de_fuga().is_none()` diz se ele está encurralado.

/// A mente do goblin.
pub struct Covarde {
    /// Em porcentagem da vida máxima.
    pub limite: i32,
}

impl Mente for Covarde {
    fn decidir(&mut self, situacao: &Situacao) -> Jogada {
        todo!("Covarde::decidir: {situacao:?}")
    }
}

// ==== Passo 4: Trocar de mente em pleno jogo ====
//
// O herói grita, e qualquer criatura, seja qual for a mente dela, passa uns turnos apavorada.
//
// - `assustar` põe em `mente` um `Covarde { limite: 101 }`, que tem medo até de vida cheia, e
//   deixa a mente antiga em `guardada`. `turnos` é sempre 1 ou mais.
// - `jogar` devolve o que a mente da vez decidir, perguntando a ela uma vez só. Depois de
//   `assustar(3)`, o covarde decide três jogadas. A quarta já é da mente antiga, que volta
//   lembrando tudo o que sabia.
// - Um susto no meio de outro recomeça a contagem, e a mente guardada continua sendo a original.
// - Fora de um susto, não há o que descontar. Um `u32` não fica negativo: 0 − 1 é um pânico.
//
// O Rust não deixa tirar o valor de um campo e deixá-lo vazio. `std::mem::replace(&mut campo,
// novo)` põe o novo e devolve o antigo. Num `Option`, `campo.take()` devolve o que havia e deixa
// `None` no lugar.

/// Uma criatura, cuja mente pode ser trocada.
pub struct Criatura {
    /// Quem decide agora.
    pub mente: Box<dyn Mente>,
    /// A mente original, durante um susto. Fora dele, `None`.
    pub guardada: Option<Box<dyn Mente>>,
    /// Quantas jogadas de susto ainda faltam. Começa em zero.
    pub turnos_de_susto: u32,
}

impl Criatura {
    /// Troca a mente por uma covarde, por tantos turnos.
    pub fn assustar(&mut self, turnos: u32) {
        todo!("assustar: {turnos:?}")
    }

    /// A jogada deste turno.
    pub fn jogar(&mut self, situacao: &Situacao) -> Jogada {
        todo!("jogar: {situacao:?}")
    }
}
