//! O padrão State: cada comportamento é um objeto, e mudar de estado é trocar de objeto.

use std::any::Any;
use std::fmt::Debug;

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Acao, Ameaca, Golpe, Rota, Situacao};
use dyn_clone::DynClone;
use serde::{Deserialize, Serialize};

/// Um estado de uma [`MaquinaEstados`](crate::MaquinaEstados).
///
/// Em cada turno a máquina chama `atualizar`, troca de estado se ele pedir, e chama `agir` no
/// estado que ficou. Como as estratégias, um estado leva um nome único e permanente no `typetag`.
///
/// ```
/// use cap12_mapa::Sorte;
/// use cap34_strategy_command::{Acao, Situacao};
/// use cap36_maquina_estados::*;
///
/// /// Passa por pedra até o herói encostar.
/// #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
/// struct Petrificado;
///
/// #[typetag::serde(name = "exemplo.petrificado")]
/// impl EstadoIA for Petrificado {
///     fn atualizar(
///         &mut self,
///         situacao: &Situacao,
///         _: &mut Memoria,
///         _: &mut Sorte,
///     ) -> Option<Transicao> {
///         if situacao.ao_lado_do_alvo() {
///             return Some(Transicao::para(Atacando, "o herói encostou"));
///         }
///         None
///     }
///     fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Box<dyn Acao> {
///         situacao.aguardar()
///     }
///     fn nome(&self) -> &'static str {
///         "Petrificado"
///     }
/// }
///
/// assert!(MaquinaEstados::new(Petrificado).esta_em::<Petrificado>());
/// ```
#[typetag::serde]
pub trait EstadoIA: Any + Debug + DynClone + Send {
    /// O próximo estado, ou `None` para continuar neste.
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Option<Transicao>;

    /// A ação deste turno. Se houve troca, quem age já é o estado novo.
    fn agir(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao>;

    /// O nome do estado.
    fn nome(&self) -> &'static str;

    /// Como aparece, neste estado, a criatura cuja letra é `letra`.
    fn simbolo(&self, letra: char) -> String {
        format!("{letra}?")
    }

    /// Avisa que a criatura sofreu dano. O estado pode anotar isso e reagir no próximo `atualizar`.
    fn ao_sofrer_dano(&mut self, _golpe: Golpe) {}

    /// O golpe que o estado anunciou para o próximo turno, se há um. Só o jogo final usa isto.
    fn ameaca(&self) -> Option<&Ameaca> {
        None
    }
}

dyn_clone::clone_trait_object!(EstadoIA);

/// Uma mudança de estado, com o motivo.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Transicao {
    /// O estado que entra.
    pub estado: Box<dyn EstadoIA>,
    /// Por quê, em poucas palavras.
    pub motivo: String,
}

impl Transicao {
    /// A mudança para `estado`.
    pub fn para(estado: impl EstadoIA, motivo: impl Into<String>) -> Self {
        Self { estado: Box::new(estado), motivo: motivo.into() }
    }
}

/// O que a criatura sabe e que dura mais que um estado.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Memoria {
    /// A ronda, que é retomada do ponto em que parou.
    pub rota: Rota,
    /// Onde o herói foi visto pela última vez. A máquina o anota antes de cada `atualizar`.
    pub ultimo_avistamento: Option<Pos>,
}
