//! As relíquias: cada uma muda uma regra até o fim da partida.

use cap34_strategy_command::Id;

use crate::regras::{Estado, Evento, Rodada};

#[derive(Clone, Copy, Debug)]
pub struct Reliquia {
    /// Identifica a relíquia nas partidas salvas.
    pub nome: &'static str,
    pub explicacao: &'static str,
    pub dom: Dom,
}

/// Os três jeitos de uma relíquia entrar nas regras.
#[derive(Clone, Copy, Debug)]
pub enum Dom {
    /// Muda um dos números das regras.
    Ajuste(fn(&mut Ajustes)),
    /// Diz quantos por cento um golpe do herói neste alvo ganha.
    Golpe(fn(&Estado, Id) -> i32),
    /// Escuta os eventos do turno, e pode responder a eles.
    Reacao(fn(&mut Rodada, &Evento)),
}

/// Os números das regras que alguma relíquia muda.
#[derive(Clone, Copy, Debug)]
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
    pub const SEM_RELIQUIAS: Self = Self {
        despertar: 100,
        som_dos_passos: 4,
        som_da_luta: 5,
        mira_no_escuro: false,
        pressentimento: 0,
        folego: 60,
        pocoes: 100,
    };
}
