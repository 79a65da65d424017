//! # Desafio 36.5: O chefe imprevisível (difícil)
//!
//! Escreva `BossImprevisivel`, que vive trocando de estado. `estado()` dá o nome do estado do
//! último turno jogado (antes do primeiro, `"Atacando"`).
//!
//! | Estado | Turnos | Em cada turno |
//! |---|---|---|
//! | `"Atacando"` | 3 | `Situacao::avancar` |
//! | `"Fugindo"` | 2 | `Situacao::recuar` |
//! | `"Invulnerável"` | 2 | fica parado, com o escudo da ficha erguido |
//! | `"ChamandoMinions"` | 1 | invoca uma cópia do lacaio numa casa vizinha livre |
//! | `"Regenerando"` | 3 | fica parado e recupera 5 HP, sem passar do máximo |
//!
//! - Começa em `"Atacando"`. Quando os turnos de um estado acabam, o turno seguinte sorteia um dos
//!   cinco, todos com a mesma chance (pode sair o mesmo), e já age nele.
//! - Ao fim de um turno de qualquer outro estado, o escudo está baixado.
//! - Com 3 lacaios vivos (os inimigos com a letra do lacaio), ou sem casa livre, não invoca.
//! - Cada sorteio acrescenta ao registro uma linha como `"Atacando -> Fugindo"`.
//! - Tudo se desfaz. Veja `AcaoProteger`, `AcaoInvocar`, `AcaoCurar` e `AcaoComposta`.
//!
//! A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! O livro dá 30% de chance a cada estado, o que somaria 150%. Aqui, cada um tem 20%.
//!
//! Você vai usar:
//!
//! ```text
//! sorte.escolher(&lista) -> Option<&T>          um item ao acaso; `None` se a lista está vazia
//! situacao.avancar(sorte) -> Box<dyn Acao>      golpeia o herói ao lado, ou dá um passo até ele
//! situacao.recuar() -> Box<dyn Acao>            um passo de fuga
//! situacao.aguardar() -> Box<dyn Acao>          fica parado
//! AcaoProteger::new(situacao.id, erguer)        ergue (`true`) ou baixa o escudo, que fica assim
//! AcaoCurar::new(situacao.id, pontos)           cura, sem passar do máximo
//! AcaoInvocar::new(situacao.id, inimigo)        põe o inimigo na casa que a ficha dele indica
//! AcaoComposta::new(vec![uma, outra])           vários `Box<dyn Acao>` num turno só, em ordem
//! Box::new(acao)                                faz de uma ação um `Box<dyn Acao>`
//! situacao.eu.pos(), situacao.eu.escudo         a casa do chefe, e se o escudo está erguido
//! situacao.mundo.vizinhas_livres(pos) -> Vec<Pos>
//!                                               as casas ao lado, passáveis e sem ninguém
//! situacao.mundo.inimigos()                     os vivos, em pares `(Id, &Inimigo)`
//! inimigo.ficha.letra, inimigo.clone()          a letra (`char`); uma cópia, com a mente
//! ficha.em(pos) -> Ficha                        a mesma ficha, em outra casa
//! ```
//!
//! Confira: `cargo test -p cap36_maquina_estados --test desafio_36_5`
//! Dicas:   `cargo desafios dica 36.5`
//! Jogue:   `cargo desafios jogar 36.5`

use cap12_mapa::Sorte;
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

/// Um chefe que ninguém consegue decorar.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BossImprevisivel {
    // Ponha aqui os seus campos.
}

impl BossImprevisivel {
    /// Um chefe que invoca cópias de `lacaio`.
    pub fn new(lacaio: Inimigo) -> Self {
        todo!("new: {lacaio:?}")
    }

    /// Uma linha por sorteio, da mais antiga à mais nova.
    pub fn registro(&self) -> &[String] {
        todo!("registro")
    }
}

#[typetag::serde(name = "leitor.36.5.imprevisivel")]
impl EstrategiaIa for BossImprevisivel {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("decidir: {situacao:?}, {sorte:?}")
    }

    fn estado(&self) -> String {
        todo!("estado")
    }
}
