//! # Desafio 26.2: Legiões da Sombra (chefe)
//!
//! Escreva `Chefao`, a mente do Rei da Masmorra (no livro, 150 HP e ataque 12), e a dos espectros
//! dele. No começo de cada turno, o chefe confere a vida e já age na fase que ela pede. As fases
//! nunca voltam, mesmo que ele se cure.
//!
//! | `estado()` | Vida | Ataque |
//! |---|---|---|
//! | `"Normal"`, o inicial | acima de 66% | 100% |
//! | `"Fúria"` | acima de 33% | 150% |
//! | `"Desesperado"` | o resto | 175% |
//!
//! - Ao lado do herói, golpeia; longe dele, aproxima-se (`Situacao::ir_para`). A porcentagem vale
//!   sobre a `arma`, arredondada para baixo, e só depois `rolar_dano` aplica a defesa e a variação. A
//!   ficha do chefe não muda.
//! - O primeiro turno fora de `"Normal"`, mesmo que a fúria seja pulada, é gasto na
//!   `Invocação de Sombras`: dois espectros surgem em casas livres vizinhas do chefe, ou menos, se
//!   faltar lugar. Ela só acontece uma vez, ainda que não caiba nenhum.
//! - Um espectro tem a letra `e`, 30% da vida máxima do chefe (para baixo), ataque 6 e defesa 0. Luta
//!   como a `IAAgressiva`. Se o chefe que o invocou morreu, morre no próprio turno, sem atacar.
//! - Desesperado e ao lado do herói, o chefe tem a cada turno `chance_do_raio` (40%, no livro) de
//!   trocar o golpe pelo `Raio Ancestral`, com 250% da `arma` em vez de 175%. Só há um por luta.
//! - Toda descrição tem o nome de quem age. A da invocação e a do raio têm também o nome do poder,
//!   escrito como acima.
//! - Tudo se desfaz e se salva. Veja `AcaoAtacarEspecial`, `AcaoInvocar` e `AcaoMorrer`.
//!
//! Confira: `cargo test -p cap36_maquina_estados --test desafio_26_2`
//! Dicas:   `cargo desafios dica 26.2`
//! Jogue:   `cargo desafios jogar 26.2`

use cap12_mapa::Sorte;
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

/// O Rei da Masmorra.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chefao {
    // Ponha aqui os seus campos.
}

impl Chefao {
    /// Na fase normal. A chance é em por cento.
    pub fn new(chance_do_raio: i32) -> Self {
        todo!("new: {chance_do_raio}")
    }
}

#[typetag::serde(name = "leitor.26.2.chefao")]
impl EstrategiaIa for Chefao {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("decidir: {situacao:?}, {sorte:?}")
    }

    fn estado(&self) -> String {
        todo!("estado")
    }
}

/// A mente de um espectro.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAEspectro {
    // Ponha aqui os seus campos.
}

#[typetag::serde(name = "leitor.26.2.espectro")]
impl EstrategiaIa for IAEspectro {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("decidir: {situacao:?}, {sorte:?}")
    }
}
