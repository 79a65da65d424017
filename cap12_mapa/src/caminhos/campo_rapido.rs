//! A busca em largura de `campo.rs`, sem nenhum `if` no laço de dentro.
//!
//! Num mapa irregular, o processador erra a todo momento o palpite sobre "esta vizinha é nova?", e
//! cada erro custa mais que visitar uma casa. Aqui toda vizinha é escrita no fim da fila, e a fila
//! só cresce se ela era nova.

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
    fila: Vec<u32>,
    alcancadas: usize,
}

impl CampoDistanciasRapido {
    /// Prepara os cálculos neste mapa.
    pub fn new(mapa: &MapaMasmorra) -> Self {
        let (achatado, em_branco) = Achatado::new(mapa, INEDITA, PAREDE);
        Self {
            achatado,
            casas: em_branco.clone(),
            fila: vec![0; em_branco.len()],
            em_branco,
            alcancadas: 0,
        }
    }

    /// Calcula as distâncias a partir de `origem`.
    pub fn calcular(&mut self, origem: Pos) {
        let (casas, fila, linha) =
            (self.casas.as_mut_slice(), self.fila.as_mut_slice(), self.achatado.linha);
        casas.copy_from_slice(&self.em_branco);
        let (mut vez, mut fim) = (0, 0);
        if let Some(inicio) =
            self.achatado.indice(origem).filter(|&inicio| casas[inicio] == INEDITA)
        {
            (casas[inicio], fila[0], fim) = (1, inicio as u32, 1);
        }
        // Uma onda por vez: todas as casas dela estão à mesma distância.
        let mut adiante = 1;
        while vez < fim {
            adiante += 1;
            let onda = vez..fim;
            vez = fim;
            for indice in onda {
                let casa = fila[indice] as usize;
                // Lidas as quatro antes de qualquer escrita, nenhuma espera pela anterior.
                let vizinhas = [casa - linha, casa + linha, casa + 1, casa - 1];
                for (vizinha, antes) in vizinhas.map(|vizinha| (vizinha, casas[vizinha])) {
                    casas[vizinha] = antes.min(adiante);
                    fila[fim] = vizinha as u32;
                    fim += usize::from(antes == INEDITA);
                }
            }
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
        self.fila[..self.alcancadas].iter().map(|&indice| self.achatado.pos(indice as usize))
    }
}
