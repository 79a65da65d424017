//! Uma cena feita de um estado qualquer e de duas funções.

use cap12_mapa::TelaAscii;
use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Resposta, Tecla};

/// Uma demonstração por turnos, montada com as peças de um desafio.
pub struct Tabuleiro<E> {
    /// A primeira linha da tela.
    pub titulo: &'static str,
    /// O texto da ajuda.
    pub explicacao: &'static str,
    /// Cada tecla e o seu efeito.
    pub teclas: Vec<(&'static str, &'static str)>,
    /// O que as duas funções compartilham.
    pub estado: E,
    /// Reage a uma tecla.
    pub reagir: fn(&mut E, Tecla),
    /// Desenha um quadro.
    pub desenhar: fn(&E, &mut TelaAscii),
}

impl<E> Aplicativo for Tabuleiro<E> {
    fn desenhar(&self, tela: &mut TelaAscii) {
        (self.desenhar)(&self.estado, tela);
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        (self.reagir)(&mut self.estado, tecla);
        Resposta::Aceita
    }
}

impl<E> Demo for Tabuleiro<E> {
    fn titulo(&self) -> String {
        self.titulo.into()
    }

    fn explicacao(&self) -> String {
        self.explicacao.into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        self.teclas.clone()
    }
}
