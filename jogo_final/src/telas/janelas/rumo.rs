//! A pergunta da corrida: para que lado?

use cap12_mapa::terminal::{Leitura, Tecla};

use super::janela::{Dicas, Janela, Pedido};
use crate::regras::{Catalogo, Destino, Partida};

pub struct Rumo;

impl Janela for Rumo {
    fn tecla(&mut self, tecla: Tecla, _: &Partida) -> Pedido {
        match tecla.direcao() {
            Some(direcao) => Pedido::Viajar(Destino::Corrida(direcao)),
            None => Pedido::Fechar,
        }
    }

    fn dicas(&self, _: &Catalogo) -> Dicas {
        &[("wasd", "corre"), ("Esc", "volta")]
    }

    fn recado(&self, _: &Partida) -> Option<String> {
        Some("Correr para que lado?".into())
    }

    fn leitura(&self) -> Leitura {
        Leitura::Comandos
    }
}
