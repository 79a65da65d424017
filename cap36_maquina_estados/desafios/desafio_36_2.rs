//! # Desafio 36.2: Regenerando (médio)
//!
//! Escreva o estado `Regenerando` e `IATroll`, a mente que o usa.
//!
//! - `Regenerando` se chama `"Regenerando"`, fica parado e recupera 2 HP por turno, sem passar do
//!   máximo. Depois de 8 turnos, o nono já é de `Alerta`.
//! - Se sofre dano, o turno seguinte já é de `Alerta`, sem cura.
//! - `IATroll` é a `MaquinaEstados::patrulha` do capítulo, e o `estado()` dela é o da máquina. No
//!   turno que começa com a vida **abaixo** de 30%, entra em `Regenerando` e já se cura.
//! - Depois de sair, por qualquer motivo, passa 10 turnos sem poder voltar, contando o da saída.
//!
//! Todo turno se desfaz. A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! O livro não tem a espera de 10 turnos. Um troll sem ela também é aceito: ele passa o turno da
//! saída em `Alerta` e, se a vida continua baixa, volta a se regenerar no turno seguinte.
//!
//! Você vai usar:
//!
//! ```text
//! AcaoCurar::new(situacao.id, pontos)           cura, sem passar do máximo
//! Box::new(acao)                                faz de uma ação um `Box<dyn Acao>`
//! Transicao::para(Alerta::new(), "motivo")      o que `atualizar` devolve, num `Some`, para sair
//! situacao.eu.hp_abaixo_de(porcento) -> bool    se a vida está abaixo de tantos por cento
//! MaquinaEstados::patrulha(rota)                a máquina do capítulo
//! maquina.decidir(situacao, sorte)              joga um turno, e devolve a ação
//! maquina.mudar(transicao)                      troca de estado na hora
//! maquina.ao_sofrer_dano(golpe)                 avisa do golpe o estado atual
//! maquina.estado() -> String                    o nome do estado atual
//! maquina.esta_em::<Regenerando>() -> bool      se o estado atual é desse tipo
//! ```
//!
//! `maquina.esta_em::<Regenerando>()` leva um tipo entre `::<` e `>`. É o que em Dart seria
//! `maquina.estado is Regenerando`.
//!
//! Confira: `cargo test -p cap36_maquina_estados --test desafio_36_2`
//! Dicas:   `cargo desafios dica 36.2`
//! Jogue:   `cargo desafios jogar 36.2`

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::*;
use cap36_maquina_estados::*;
use serde::{Deserialize, Serialize};

/// Fica parado, fechando as feridas.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Regenerando {
    // Ponha aqui os seus campos.
}

impl Regenerando {
    /// Antes da primeira cura.
    pub fn new() -> Self {
        todo!("new")
    }
}

#[typetag::serde(name = "leitor.36.2.regenerando")]
impl EstadoIA for Regenerando {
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

/// Uma patrulha que, muito ferida, para e se regenera.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IATroll {
    // Ponha aqui os seus campos.
}

impl IATroll {
    /// Começa patrulhando estes pontos.
    pub fn new(rota: Vec<Pos>) -> Self {
        todo!("new: {rota:?}")
    }
}

#[typetag::serde(name = "leitor.36.2.troll")]
impl EstrategiaIa for IATroll {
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
