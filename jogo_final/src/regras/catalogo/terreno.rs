//! O que pode haver no chão, além de parede e piso.

use cap12_mapa::{Cor, Pos, Tile};
use cap34_strategy_command::Id;

use super::Reservado;
use crate::regras::ordem::Recusa;
use crate::regras::turno::Rodada;

/// Água, uma armadilha, uma porta trancada, fogo. Termine com `..Terreno::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct Terreno {
    /// O nome, sem artigo. Identifica o terreno nas regras e nas partidas salvas.
    pub nome: &'static str,
    /// Como aparece na tela, e nos desenhos dos andares.
    pub glifo: char,
    /// A cor do glifo.
    pub cor: Cor,
    /// O que o jogador lê ao olhar para ele.
    pub descricao: &'static str,
    /// Se ninguém pisa nele.
    pub barra_os_pes: bool,
    /// Se faz sombra.
    pub barra_a_vista: bool,
    /// Se detém o que é atirado.
    pub barra_os_tiros: bool,
    /// Quantos passos vale pisar nele, para quem escolhe um caminho. Andar leva sempre um turno.
    pub custo: u32,
    /// Se as viagens do herói param antes de pisar nele, e os robôs só o cruzam sem outra saída.
    pub perigoso: bool,
    /// O que acontece a quem entra na casa, seja o herói ou uma criatura.
    pub ao_entrar: Option<fn(&mut Rodada, Id, Pos)>,
    /// O que acontece quando o herói anda contra ele, se ele barra os pés. Recusar poupa o turno.
    pub ao_esbarrar: Option<Esbarrao<Pos>>,
    /// O que cada casa dele faz no fim de cada turno.
    pub a_cada_turno: Option<fn(&mut Rodada, Pos)>,
    /// O glifo do item que o abre. Se ele está numa sala pronta, o item é posto fora dela.
    pub chave: Option<char>,
    #[doc(hidden)]
    pub reservado: Reservado,
}

/// A resposta de uma casa, ou de uma criatura, ao herói que anda contra ela.
pub type Esbarrao<Alvo> = fn(&mut Rodada, Alvo) -> Result<(), Recusa>;

impl Terreno {
    /// Um enfeite, que não barra nada e não faz nada.
    pub const COMUM: Self = Self {
        nome: "terreno",
        glifo: ',',
        cor: Cor::Padrao,
        descricao: "",
        barra_os_pes: false,
        barra_a_vista: false,
        barra_os_tiros: false,
        custo: 1,
        perigoso: false,
        ao_entrar: None,
        ao_esbarrar: None,
        a_cada_turno: None,
        chave: None,
        reservado: Reservado(()),
    };

    /// Os caminhos e a visão só conhecem tiles. Este é o que faz o papel do terreno diante deles.
    pub(crate) fn tile(&self) -> Tile {
        match (self.barra_os_pes, self.barra_a_vista) {
            (true, true) => Tile::Parede,
            (true, false) => Tile::ParedeTransparente,
            (false, true) => Tile::Cortina,
            (false, false) => Tile::Chao,
        }
    }
}
