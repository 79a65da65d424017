//! O que dura uns turnos em alguém.

use cap12_mapa::Cor;
use cap34_strategy_command::Id;

use super::Reservado;
use crate::regras::estado::SONO;
use crate::regras::turno::Rodada;

/// Veneno, medo, uma bênção. Vale no herói e nas criaturas. Termine com `..Condicao::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct Condicao {
    /// Como está quem a tem, no masculino: "envenenado". Identifica-a nas partidas salvas.
    pub nome: &'static str,
    /// A cor dela no painel.
    pub cor: Cor,
    /// O que ela faz, em poucas palavras, para quem olha.
    pub explicacao: &'static str,
    /// O que ela não deixa fazer.
    pub entrave: Entrave,
    /// Se acaba quando quem a tem é ferido.
    pub passa_com_dano: bool,
    /// O que acontece quando ela começa. Renová-la não conta.
    pub ao_comecar: Option<fn(&mut Rodada, Id)>,
    /// O que acontece depois de cada vez de quem a tem.
    pub a_cada_turno: Option<fn(&mut Rodada, Id)>,
    /// O que acontece quando ela acaba, pelo tempo ou por uma cura.
    pub ao_acabar: Option<fn(&mut Rodada, Id)>,
    #[doc(hidden)]
    pub reservado: Reservado,
}

/// O que uma [`Condicao`] faz da vez de alguém. Entre várias, vale a última desta lista.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Entrave {
    /// Nada.
    Nenhum,
    /// Uma criatura foge do herói; o herói não consegue atacar de perto.
    Medo,
    /// Metade das vezes, anda para um lado qualquer.
    Tontura,
    /// Uma criatura só anda ao acaso; o herói fica como na tontura.
    Confusao,
    /// Não sai do lugar, mas ainda luta com quem está ao lado.
    Amarra,
    /// Perde a vez.
    Paralisia,
}

impl Condicao {
    /// Só um nome, que as suas regras podem consultar.
    pub const COMUM: Self = Self {
        nome: "marcado",
        cor: Cor::Laranja,
        explicacao: "",
        entrave: Entrave::Nenhum,
        passa_com_dano: false,
        ao_comecar: None,
        a_cada_turno: None,
        ao_acabar: None,
        reservado: Reservado(()),
    };
}

/// De quem foi atordoado, ou acaba de acordar ou de recuar.
pub const VACILANDO: Condicao = Condicao {
    nome: "vacilando",
    explicacao: "perde a vez",
    entrave: Entrave::Paralisia,
    ..Condicao::COMUM
};
/// Um inimigo que dorme acorda também com a luz e com o barulho.
pub const DORMINDO: Condicao = Condicao {
    nome: SONO,
    passa_com_dano: true,
    ao_comecar: Some(|rodada, quem| rodada.pegar_no_sono(quem)),
    ao_acabar: Some(|rodada, quem| rodada.sair_do_sono(quem)),
    ..VACILANDO
};

pub const CONFUSO: Condicao = Condicao {
    nome: "confuso",
    explicacao: "anda ao acaso",
    entrave: Entrave::Confusao,
    passa_com_dano: true,
    ..Condicao::COMUM
};

/// As que todo jogo tem.
pub const DE_SEMPRE: &[Condicao] = &[VACILANDO, DORMINDO, CONFUSO];
