//! # Desafio 34.6: O mago (difícil)
//!
//! Escreva `IAMago`, com a `AcaoLancarMagia` da nossa solução do 34.2. A cada turno, vale a
//! primeira destas regras que se aplicar:
//!
//! 1. Se não vê o herói, fica parado e recupera 5 de mana, sem passar de `mana_max`.
//! 2. Se o herói está a menos de 3 casas, recua, qualquer que seja a sua vida. Encurralado, faz o
//!    que `Situacao::recuar` faz.
//! 3. Se o herói está além do alcance da magia (que é ao menos 3), dá um passo até ele.
//! 4. Se tem mana e não lançou no turno anterior, lança.
//! 5. Aguarda.
//!
//! Tudo se desfaz, inclusive a mana recuperada, e a descrição de toda ação tem o nome do mago.
//!
//! A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! O livro manda recuar com um limite de 100%, mas assim um mago de vida cheia não recuaria.
//!
//! Você vai usar:
//!
//! ```text
//! Magia { custo: i32, dano: i32, alcance: i32 }
//!                                   a mana que gasta, a vida que tira e aonde chega
//! AcaoLancarMagia::new(quem: Id, alvo: Id, magia)
//!                                   gasta a mana e fere o alvo
//! Box::new(acao)                    faz de uma ação o `Box<dyn Acao>` de `decidir`
//! situacao.id: Id, Id::HEROI        quem decide, e o herói
//! situacao.eu.mana, .mana_max: i32  a mana do mago, e o máximo dela
//! situacao.ve_alvo() -> bool        se a criatura vê o herói
//! situacao.distancia() -> i32       a quantas casas está o herói
//! situacao.alvo.pos() -> Pos        a casa do herói
//! situacao.ir_para(casa, sorte)     a ação de dar um passo até a casa
//! situacao.recuar()                 a ação de se afastar; sem saída, ataca ou aguarda
//! situacao.aguardar()               a ação de ficar parado
//! impl Acao for SuaAcao             recuperar mana pede uma ação sua, com três métodos:
//!                                   `fn executar(&mut self, mundo: &mut Mundo)`
//!                                   `fn desfazer(&mut self, mundo: &mut Mundo)`
//!                                   `fn descricao(&self, mundo: &Mundo) -> String`
//! mundo[id].mana: i32               a mana, que uma ação pode alterar
//! mundo.nome(id) -> &str            o nome, para a descrição
//! ```
//!
//! Confira: `cargo test -p cap34_strategy_command --test desafio_34_6`
//! Dicas:   `cargo desafios dica 34.6`
//! Jogue:   `cargo desafios jogar 34.6`

use cap12_mapa::Sorte;
use cap34_strategy_command::solucoes::magia::*;
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

/// Mantém distância e lança uma magia a cada dois turnos.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAMago {
    // Ponha aqui os seus campos.
}

impl IAMago {
    /// Um mago que conhece esta magia.
    pub fn new(magia: Magia) -> Self {
        todo!("new: {magia:?}")
    }
}

#[typetag::serde(name = "leitor.34.6.mago")]
impl EstrategiaIa for IAMago {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("decidir: {situacao:?}, {sorte:?}")
    }
}
