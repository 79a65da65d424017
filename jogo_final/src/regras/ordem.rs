//! O que o jogador pode pedir, e por que um pedido pode ser negado.

use cap12_mapa::{Direcao, Pos};
use cap19_campo_visao::Lanterna;

/// Uma jogada. Toda ordem aceita gasta um turno. Os números são índices, a contar de 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ordem {
    /// Andar, ou atacar quem estiver ali.
    Andar(Direcao),
    /// Deixar o turno passar.
    Esperar,
    /// Descer a escada em que se está.
    Descer,
    /// Pegar o que está no chão.
    Pegar,
    /// Usar ou equipar um item, mirando numa casa, se ele pedir.
    Usar(usize, Option<Pos>),
    /// Largar um item.
    Largar(usize),
    /// Trocar de luz.
    Acender(Lanterna),
    /// Comprar do mercador.
    Comprar(usize),
    /// Vender ao mercador.
    Vender(usize),
    /// Erguer a guarda: neste turno, os ataques das criaturas ferem a metade.
    Defender,
    /// Usar uma habilidade, mirando numa casa, se ela pedir.
    Tecnica(usize, Option<Pos>),
    /// Responder à pergunta em aberto com uma das opções dela.
    Escolher(usize),
    /// Atirar, com a arma que está na mão, em quem está nesta casa.
    Atirar(Pos),
}

/// Por que uma ordem não foi cumprida. Uma recusa não muda nada, nem gasta o turno.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "a mensagem de cada variante a explica")]
pub enum Recusa {
    #[error("A partida acabou.")]
    Acabou,
    #[error("Há uma parede no caminho.")]
    Parede,
    #[error("Há um vidro no caminho.")]
    Vidro,
    #[error("Não há escada para descer aqui.")]
    SemEscada,
    #[error("Não há nada para pegar aqui.")]
    NadaNoChao,
    #[error("A bolsa está cheia.")]
    BolsaCheia,
    #[error("Você não tem isso.")]
    NaoTem,
    #[error("A sua vida já está cheia.")]
    VidaCheia,
    #[error("Não há criatura ao alcance.")]
    SemAlvo,
    #[error("Não há para onde ir.")]
    SemSaida,
    #[error("Você já está com essa luz.")]
    MesmaLuz,
    #[error("Não há mercador aqui.")]
    SemLoja,
    #[error("Você não tem ouro para isso.")]
    SemOuro,
    #[error("A ampulheta não tem mais areia.")]
    SemAreia,
    #[error("Não há turno para desfazer.")]
    NadaADesfazer,
    #[error("Não há turno para refazer.")]
    NadaARefazer,
    #[error("Não há o que escolher aqui.")]
    SemPergunta,
    #[error("Você não vê essa casa.")]
    ForaDeVista,
    #[error("Isso não serve para nada neste jogo.")]
    SemUso,
    #[error("{0} só se aprende no nível {1}.")]
    NivelBaixo(&'static str, i32),
    #[error("{0} ainda está recarregando.")]
    EmRecarga(&'static str),
    /// A recusa de um efeito do catálogo, com a frase que o jogador lê.
    #[error("{0}")]
    Outra(&'static str),
    #[error("No caminho: {0}.")]
    Terreno(&'static str),
    #[error("Você não empunha uma arma que atire.")]
    SemArmaDeTiro,
    #[error("Falta munição: {0}.")]
    SemMunicao(&'static str),
}
