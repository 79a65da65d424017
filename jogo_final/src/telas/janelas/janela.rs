//! O contrato entre a tela da partida e uma janela. A janela só lê a partida: para mudar algo, ela
//! devolve um [`Pedido`].

use cap12_mapa::terminal::{Leitura, Tecla};
use cap12_mapa::{Direcao, Pos, TelaAscii};

use crate::regras::{Catalogo, Conhecimento, Destino, Ordem, Partida};
use crate::telas::regioes::Regioes;

/// As teclas que valem agora, com o efeito de cada uma.
pub type Dicas = &'static [(&'static str, &'static str)];

pub trait Janela: Send {
    fn tecla(&mut self, tecla: Tecla, partida: &Partida) -> Pedido;

    fn dicas(&self, catalogo: &Catalogo) -> Dicas;

    /// Um toque nesta casa do mapa.
    fn apontar(&mut self, _pos: Pos, _sabe: Conhecimento) -> Pedido {
        Pedido::Nada
    }

    fn desenhar(&self, _tela: &mut TelaAscii, _regioes: Regioes, _partida: &Partida) {}

    /// Uma frase para a última linha das mensagens.
    fn recado(&self, _partida: &Partida) -> Option<String> {
        None
    }

    /// A casa do mapa que a janela aponta.
    fn cursor(&self) -> Option<Pos> {
        None
    }

    fn leitura(&self) -> Leitura {
        Leitura::Teclas
    }
}

/// O que uma tecla faz. Uma ordem recusada deixa a janela aberta, com o motivo nas mensagens.
pub enum Pedido {
    Nada,
    Fechar,
    Abrir(Box<dyn Janela>),
    Avisar(String),
    Jogar(Ordem),
    /// A janela só se fecha se no turno aparecer alguém.
    JogarSemFechar(Ordem),
    /// Um golpe numa criatura, ou um passo atrás dela.
    Perseguir(Direcao),
    Viajar(Destino),
    Desfazer,
    Refazer,
    /// Refazer até o último turno.
    IrAoFim,
    VoltarAoMenu,
}

impl Pedido {
    pub fn abrir(janela: impl Janela + 'static) -> Self {
        Self::Abrir(Box::new(janela))
    }
}
