//! Código que roda a cada turno, ou quando algo acontece.

use cap12_mapa::Pos;
use cap34_strategy_command::Id;

use super::Reservado;
use crate::regras::estado::Estado;
use crate::regras::turno::Rodada;

/// Uma regra do jogo. Em `receita.regras`, vale sempre; em `receita.reliquias`, é oferecida nos
/// altares, e só vale para quem a leva. Termine com `..Regra::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct Regra {
    /// O nome. Identifica uma relíquia nas partidas salvas, e qualquer regra nas mensagens de erro.
    pub nome: &'static str,
    /// O que o jogador lê no altar ou, se a regra vale sempre, na ajuda.
    pub explicacao: &'static str,
    /// O que acontece no fim de cada turno.
    pub a_cada_turno: Option<fn(&mut Rodada)>,
    /// Escuta tudo o que acontece, e pode responder.
    pub ao_acontecer: Option<fn(&mut Rodada, &Fato)>,
    /// Uma linha para o painel, que se quebra a cada 23 letras. Vazia, não aparece.
    pub painel: Option<fn(&Estado) -> String>,
    /// Quantos por cento um golpe do herói neste alvo ganha.
    pub golpe: Option<fn(&Estado, Id) -> i32>,
    /// Muda os números das regras de sempre.
    pub ajustar: Option<fn(&mut Ajustes)>,
    #[doc(hidden)]
    pub reservado: Reservado,
}

impl Regra {
    /// Uma regra que não faz nada.
    pub const COMUM: Self = Self {
        nome: "regra",
        explicacao: "",
        a_cada_turno: None,
        ao_acontecer: None,
        painel: None,
        golpe: None,
        ajustar: None,
        reservado: Reservado(()),
    };
}

/// Algo que aconteceu, quer o herói tenha visto, quer não. Num padrão, termine os campos com `..`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "cada variante explica os seus campos")]
pub enum Fato {
    /// O herói chegou a este andar. O primeiro é o 1.
    #[non_exhaustive]
    Chegou { andar: usize },
    /// Alguém passou a esta casa.
    #[non_exhaustive]
    Entrou { quem: Id, pos: Pos },
    /// O `alvo` foi ferido. Fogo e veneno não têm `autor`; `de_perto` é o golpe comum.
    #[non_exhaustive]
    Dano { autor: Option<Id>, alvo: Id, pontos: i32, de_perto: bool },
    /// Uma criatura morreu. Só a `derrotada` rende XP: não é aliada nem invocada, nem se matou.
    #[non_exhaustive]
    Morreu { quem: Id, derrotada: bool },
    /// O herói pegou do chão um item com este nome.
    #[non_exhaustive]
    Pegou { item: String },
    /// O herói gastou um item com este nome, mirando na casa, se mirou.
    #[non_exhaustive]
    Usou { item: String, alvo: Option<Pos> },
}

/// Os números das regras de sempre que uma [`Regra`] pode mudar.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ajustes {
    /// Multiplica, em por cento, a chance de quem dorme acordar.
    pub despertar: i32,
    /// A quantos passos as criaturas acordadas ouvem o herói andar.
    pub som_dos_passos: i32,
    /// A quantos passos uma luta acorda e atrai as criaturas.
    pub som_da_luta: i32,
    /// Se a falta de luz deixa de atrapalhar a pontaria.
    pub mira_no_escuro: bool,
    /// A quantas casas o herói sabe das criaturas que não vê.
    pub pressentimento: i32,
    /// Até que parte do máximo a vida volta sozinha: descansar ajuda, mas não apaga uma luta ruim.
    pub folego: i32,
    /// Multiplica, em por cento, o que as poções curam.
    pub pocoes: i32,
}

impl Ajustes {
    pub(crate) const DE_SEMPRE: Self = Self {
        despertar: 100,
        som_dos_passos: 4,
        som_da_luta: 5,
        mira_no_escuro: false,
        pressentimento: 0,
        folego: 60,
        pocoes: 100,
    };
}
