//! O que fazer com a resposta do jogador a uma pergunta.

use cap12_mapa::Pos;

use super::Reservado;
use crate::regras::ordem::Recusa;
use crate::regras::turno::Rodada;

/// Uma fechadura, uma conversa, um altar. Quem a abre é [`Rodada::perguntar`]. Termine com
/// `..Escolha::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct Escolha {
    /// O título da janela. Identifica a escolha nas regras e nas partidas salvas.
    pub nome: &'static str,
    /// A frase que fica acima das opções.
    pub texto: &'static str,
    /// Recebe o nome da opção escolhida e a casa de que a pergunta trata. Se recusa, o turno não passa,
    /// e a pergunta continua aberta.
    pub ao_escolher: fn(&mut Rodada, &str, Pos) -> Result<(), Recusa>,
    #[doc(hidden)]
    pub reservado: Reservado,
}

impl Escolha {
    /// Uma escolha em que nenhuma resposta faz nada.
    pub const COMUM: Self = Self {
        nome: "Escolha",
        texto: "",
        ao_escolher: |_, _, _| Ok(()),
        reservado: Reservado(()),
    };
}
