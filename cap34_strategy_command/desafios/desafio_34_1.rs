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
//! Veja em `Mundo` os métodos `vivos`, `ferir` e `matar`, e em `Situacao`, `ir_para`.
//!
//! A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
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
