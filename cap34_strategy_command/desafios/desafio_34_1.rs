//! # Desafio 34.1: O bombardeiro (médio)
//!
//! Escreva `IASuicida`, a mente de uma criatura que corre até o herói e explode, e
//! `AcaoExplodir`, a explosão.
//!
//! - Longe do herói, ela dá um passo pelo caminho mais curto, mesmo sem vê-lo.
//! - Se começa o turno ao lado dele (distância 1), explode e morre.
//! - A explosão tira exatamente `dano` de vida, sem descontar defesa, de todos (herói e inimigos)
//!   a até 3 casas em distância de Manhattan. A vida para em zero.
//! - Uma parede no meio protege (`cap19_campo_visao::tem_linha_de_visao`).
//! - Desfazer devolve a vida a todos, inclusive a quem explodiu; refazer repete tudo.
//! - A descrição tem o nome de quem explode (`Mundo::nome`), mesmo antes de executar.
//!
//! A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! No livro, a parede não protege ninguém. Essa explosão também é aceita.
//!
//! Você vai usar:
//!
//! ```text
//! situacao.id: Id, Id::HEROI             quem decide, e o herói
//! situacao.ao_lado_do_alvo() -> bool     se o herói está a um passo
//! situacao.alvo.pos() -> Pos             a casa do herói
//! situacao.ir_para(casa, sorte)          a ação de dar um passo até a casa
//! Box::new(acao)                         faz de uma ação o `Box<dyn Acao>` de `decidir`
//! mundo.vivos() -> Vec<Id>               todos os vivos, inclusive o herói e quem explode
//! mundo[id].pos() -> Pos                 a casa do personagem
//! mundo[id].hp: i32                      a vida, que você pode ler e alterar
//! pos.distancia(outra) -> i32            a distância de Manhattan
//! mundo.ferir(autor, alvo, dano) -> i32  tira vida, parando em zero, e diz quanta tirou
//! mundo.matar(autor, alvo) -> i32        zera a vida, e diz quanta havia
//! mundo.nome(id) -> &str                 o nome, para a descrição
//! tem_linha_de_visao(de, ate, mundo.mapa()) -> bool
//!                                        se não há parede entre as duas casas; pede
//!                                        `use cap19_campo_visao::tem_linha_de_visao;`
//! ```
//!
//! Confira: `cargo test -p cap34_strategy_command --test desafio_34_1`
//! Dicas:   `cargo desafios dica 34.1`
//! Jogue:   `cargo desafios jogar 34.1`

use cap12_mapa::Sorte;
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

/// A mente do bombardeiro.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IASuicida {
    // Ponha aqui os seus campos.
}

impl IASuicida {
    /// Um bombardeiro cuja explosão causa `dano`.
    pub fn new(dano: i32) -> Self {
        todo!("guarde {dano}")
    }
}

#[typetag::serde(name = "leitor.34.1.suicida")]
impl EstrategiaIa for IASuicida {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("escolha entre andar e explodir, com {situacao:?} e {sorte:?}")
    }
}

/// A explosão.
pub struct AcaoExplodir {
    // Ponha aqui os seus campos.
}

impl AcaoExplodir {
    /// `quem` explode, causando `dano`.
    pub fn new(quem: Id, dano: i32) -> Self {
        todo!("guarde {quem:?} e {dano}")
    }
}

impl Acao for AcaoExplodir {
    fn executar(&mut self, mundo: &mut Mundo) {
        todo!("fira quem está perto em {mundo:?}")
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        todo!("devolva a vida de todos em {mundo:?}")
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        todo!("conte quem explode em {mundo:?}")
    }
}
