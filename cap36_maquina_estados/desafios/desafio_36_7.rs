//! # Desafio 36.7: Confusão e pânico (médio)
//!
//! Escreva um `Confuso` mais rico que o do 36.1, e `IAPanico`. (O livro não tem desafio 36.6.)
//!
//! `Confuso`, que se chama `"Confuso"`:
//!
//! - dá um passo ao acaso por turno, por no máximo `turnos` turnos; o seguinte já é de `Alerta`;
//! - no começo de cada turno, menos o primeiro, tem `chance` por cento de passar logo a `Alerta`;
//! - se sofre dano, o turno seguinte já é de `Atacando`, mesmo que fosse hora de ficar `Alerta`.
//!
//! `IAPanico` é a `MaquinaEstados::patrulha` do capítulo, e o `estado()` dela é o da máquina.
//!
//! - Um golpe de **mais** de 50% da vida máxima a deixa, na hora, `Confuso` por 3 turnos, com
//!   chance 0.
//! - Isso vale mesmo se ela já estava confusa: o pânico recomeça, em vez de ela ir para `Atacando`.
//!   Um golpe menor, no meio do pânico, tem o efeito de sempre.
//!
//! Todo turno se desfaz. A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! O livro pede exatamente 5 turnos, mas também deixa sair antes. Por isso `turnos` é um máximo.
//!
//! Você vai usar:
//!
//! ```text
//! situacao.vagar() -> Box<dyn Acao>             um passo ao acaso
//! sorte.chance(porcento) -> bool                `true` em tantas de cada 100 vezes
//! Transicao::para(Alerta::new(), "motivo")      o que `atualizar` devolve, num `Some`, para sair
//! Transicao::para(Atacando, "motivo")           o mesmo, para `Atacando`, que não tem `new`
//! MaquinaEstados::patrulha(rota)                a máquina do capítulo
//! maquina.decidir(situacao, sorte)              joga um turno, e devolve a ação
//! maquina.mudar(transicao)                      troca de estado na hora
//! maquina.ao_sofrer_dano(golpe)                 avisa do golpe o estado atual
//! maquina.estado() -> String                    o nome do estado atual
//! golpe.dano, golpe.hp_max                      a vida perdida e a vida máxima, em `i32`
//! ```
//!
//! Confira: `cargo test -p cap36_maquina_estados --test desafio_36_7`
//! Dicas:   `cargo desafios dica 36.7`
//! Jogue:   `cargo desafios jogar 36.7`

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::*;
use cap36_maquina_estados::*;
use serde::{Deserialize, Serialize};

/// Quanto dura a confusão do livro.
pub const TURNOS_PADRAO: u32 = 5;

/// A chance de se recuperar da confusão do livro.
pub const CHANCE_PADRAO: i32 = 10;

/// Cambaleia até se recuperar ou apanhar.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Confuso {
    // Ponha aqui os seus campos.
}

impl Confuso {
    /// Uma confusão de até `turnos` turnos, com `chance` por cento de passar a cada um.
    pub fn new(turnos: u32, chance: i32) -> Self {
        todo!("new: {turnos:?}, {chance:?}")
    }
}

#[typetag::serde(name = "leitor.36.7.confuso")]
impl EstadoIA for Confuso {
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

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        todo!("ao_sofrer_dano: {golpe:?}")
    }
}

/// Uma patrulha que entra em pânico com um golpe crítico.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAPanico {
    // Ponha aqui os seus campos.
}

impl IAPanico {
    /// Começa patrulhando estes pontos.
    pub fn new(rota: Vec<Pos>) -> Self {
        todo!("new: {rota:?}")
    }
}

#[typetag::serde(name = "leitor.36.7.panico")]
impl EstrategiaIa for IAPanico {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("decidir: {situacao:?}, {sorte:?}")
    }

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        todo!("ao_sofrer_dano: {golpe:?}")
    }

    fn estado(&self) -> String {
        todo!("estado")
    }
}
