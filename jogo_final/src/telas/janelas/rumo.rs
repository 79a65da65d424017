//! A pergunta da corrida: para que lado?

use cap12_mapa::terminal::{Leitura, Tecla};

use super::janela::{Dicas, Janela, Pedido};
use crate::regras::{Catalogo, Destino, Partida};

pub struct Rumo;

impl Janela for Rumo {
    fn tecla(&mut self, tecla: Tecla, _: &Partida) -> Pedido {
        tecla.direcao().map_or(Pedido::Fechar, |direcao| Pedido::Viajar(Destino::Corrida(direcao)))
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
