//! A busca em largura de `campo.rs`, sem nenhum `if` no laço de dentro.
//!
//! Num mapa irregular, o processador erra a todo momento o palpite sobre "esta vizinha é nova?", e
//! cada erro custa mais que visitar uma casa. Aqui toda vizinha é escrita no fim da fila, e a fila
//! só cresce se ela era nova. E cada casa lembra por que passo se chegou a ela, para olhar só três
//! vizinhas: a de trás nunca é nova.

use super::achatado::Achatado;
use crate::{MapaMasmorra, Pos};

/// Cada casa guarda a distância mais 1. Com a parede abaixo de todas e a casa inédita acima, um
/// `min` decide tudo.
const PAREDE: u32 = 0;
const INEDITA: u32 = u32::MAX;

/// Dá as mesmas distâncias que [`CampoDistancias`](super::CampoDistancias), num mapa fixo. Se o
/// mapa mudar, crie outro.
#[derive(Clone, Debug)]
pub struct CampoDistanciasRapido {
    achatado: Achatado,
    em_branco: Vec<u32>,
    casas: Vec<u32>,
    /// Cada casa alcançada, e o que se somou ao índice da anterior para chegar a ela.
    fila: Vec<(u32, i32)>,
    alcancadas: usize,
}

impl CampoDistanciasRapido {
    /// Prepara os cálculos neste mapa.
    pub fn new(mapa: &MapaMasmorra) -> Self {
        let (achatado, em_branco) = Achatado::new(mapa, INEDITA, PAREDE);
        Self {
            achatado,
            casas: em_branco.clone(),
            fila: vec![(0, 0); em_branco.len()],
            em_branco,
            alcancadas: 0,
        }
    }

    /// Calcula as distâncias a partir de `origem`.
    pub fn calcular(&mut self, origem: Pos) {
        let (casas, fila) = (self.casas.as_mut_slice(), self.fila.as_mut_slice());
        let linha = self.achatado.linha as i32;
        casas.copy_from_slice(&self.em_branco);
        self.alcancadas = 0;
        let Some(inicio) = self.achatado.indice(origem).filter(|&inicio| casas[inicio] == INEDITA)
        else {
            return;
        };

        // Devolve o novo tamanho da fila.
        let mut visitar = |fila: &mut [(u32, i32)], fim: usize, de: u32, passo: i32, valor: u32| {
            let casa = de.wrapping_add_signed(passo);
            let antes = casas[casa as usize];
            casas[casa as usize] = antes.min(valor);
            fila[fim] = (casa, passo);
            fim + usize::from(antes == INEDITA)
        };
        let mut fim = visitar(fila, 0, inicio as u32, 0, 1);
        for passo in [-linha, linha, 1, -1] {
            fim = visitar(fila, fim, inicio as u32, passo, 2);
        }
        // Uma onda por vez: todas as casas dela estão à mesma distância.
        let (mut onda, mut valor) = (1..fim, 3);
        while !onda.is_empty() {
            for indice in onda.clone() {
                let (casa, em_frente) = fila[indice];
                let de_lado = linha + 1 - em_frente.abs();
                fim = visitar(fila, fim, casa, em_frente, valor);
                fim = visitar(fila, fim, casa, de_lado, valor);
                fim = visitar(fila, fim, casa, -de_lado, valor);
            }
            (onda, valor) = (onda.end..fim, valor + 1);
        }
        self.alcancadas = fim;
    }

    /// Os passos da origem até a casa; `None` se ela não se alcança.
    pub fn distancia(&self, pos: Pos) -> Option<i32> {
        let casa = self.casas[self.achatado.indice(pos)?];
        (casa != PAREDE && casa != INEDITA).then(|| casa as i32 - 1)
    }

    /// As casas alcançadas, da mais próxima à mais distante.
    pub fn alcancadas(&self) -> impl DoubleEndedIterator<Item = Pos> {
        self.fila[..self.alcancadas].iter().map(|&(indice, _)| self.achatado.pos(indice as usize))
    }
}
