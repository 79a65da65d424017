//! # Desafio 34.3: Várias rotas (médio)
//!
//! Escreva `IAPatrulhaMultipla`, uma patrulha que não se deixa decorar.
//!
//! - Ao ser criada, sorteia uma das rotas, todas com a mesma chance, com a `Sorte` que recebe.
//! - Visita os pontos dela em ordem. Ao chegar ao último, sorteia de novo (pode sair a mesma), com
//!   a `Sorte` de `decidir`. Todos os pontos são alcançáveis, e pode haver um turno de pausa entre
//!   uma volta e a outra.
//! - Rotas vazias não contam. Sem nenhuma rota, aguarda enquanto não vê o herói.
//! - Como `IAPatrulha`, depois que vê o herói persegue-o e ataca para sempre, tenha rotas ou não.
//!
//! Todo turno se desfaz. A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! Você vai usar:
//!
//! ```text
//! sorte.escolher(&lista) -> Option<&T>  um item ao acaso; `None` se a lista é vazia
//! situacao.eu.pos() -> Pos              a casa da criatura; compara-se com `==`
//! situacao.ve_alvo() -> bool            se a criatura vê o herói
//! situacao.ir_para(casa, sorte)         a ação de dar um passo até a casa
//! situacao.avancar(sorte)               a ação de atacar o herói ao lado, ou de ir até ele
//! situacao.aguardar()                   a ação de ficar parado
//! ```
//!
//! Confira: `cargo test -p cap34_strategy_command --test desafio_34_3`
//! Dicas:   `cargo desafios dica 34.3`
//! Jogue:   `cargo desafios jogar 34.3`

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

/// Sorteia uma rota a cada volta.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAPatrulhaMultipla {
    // Ponha aqui os seus campos.
}

impl IAPatrulhaMultipla {
    /// Uma patrulha que já escolheu a primeira rota.
    pub fn new(rotas: Vec<Vec<Pos>>, sorte: &mut Sorte) -> Self {
        todo!("new: {rotas:?}, {sorte:?}")
    }
}

#[typetag::serde(name = "leitor.34.3.patrulha_multipla")]
impl EstrategiaIa for IAPatrulhaMultipla {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("decidir: {situacao:?}, {sorte:?}")
    }
}
