//! # Desafio 36.4: O salto (médio)
//!
//! Escreva o estado `SaltoEspecial` e `IASaltadora`, a mente que o usa.
//!
//! `SaltoEspecial`, que se chama `"SaltoEspecial"`, dura dois turnos:
//!
//! 1. Salta para uma casa livre sorteada entre todas as que estão a até 3 casas (Manhattan), mesmo
//!    por cima de paredes. Se não há nenhuma, fica onde está.
//! 2. Volta para a casa de onde saiu, se ela ainda está livre; senão, fica onde está.
//!
//! O terceiro turno já é de `Perseguindo`.
//!
//! `IASaltadora` é a `MaquinaEstados::patrulha` do capítulo, e o `estado()` dela é o da máquina.
//! Num turno que começa em `Perseguindo` e em que a máquina continuaria nele, ela tem `chance` por
//! cento de saltar, já nesse turno, em vez de andar.
//!
//! Todo turno se desfaz. A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! Confira: `cargo test -p cap36_maquina_estados --test desafio_36_4`
//! Dicas:   `cargo desafios dica 36.4`
//! Jogue:   `cargo desafios jogar 36.4`

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::*;
use cap36_maquina_estados::*;
use serde::{Deserialize, Serialize};

/// A chance de saltar, para quem não tem preferência.
pub const CHANCE_PADRAO: i32 = 25;

/// Salta para longe, e volta.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SaltoEspecial {
    // Ponha aqui os seus campos.
}

impl SaltoEspecial {
    /// Antes de saltar.
    pub fn new() -> Self {
        todo!("new")
    }
}

#[typetag::serde(name = "leitor.36.4.salto")]
impl EstadoIA for SaltoEspecial {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Option<Transicao> {
        todo!("atualizar: {situacao:?}, {memoria:?}, {sorte:?}")
    }

    fn agir(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao> {
        todo!("agir: {situacao:?}, {memoria:?}, {sorte:?}")
    }

    fn nome(&self) -> &'static str {
        todo!("nome")
    }
}

/// Uma patrulha que persegue aos saltos.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IASaltadora {
    // Ponha aqui os seus campos.
}

impl IASaltadora {
    /// Começa patrulhando estes pontos. `chance` vai de 0 a 100.
    pub fn new(rota: Vec<Pos>, chance: i32) -> Self {
        todo!("new: {rota:?}, {chance:?}")
    }
}

#[typetag::serde(name = "leitor.36.4.saltadora")]
impl EstrategiaIa for IASaltadora {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("decidir: {situacao:?}, {sorte:?}")
    }

    fn estado(&self) -> String {
        todo!("estado")
    }
}
