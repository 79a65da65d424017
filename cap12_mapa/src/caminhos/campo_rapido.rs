//! A busca em largura de `campo.rs`, sem nenhum `if` no laço de dentro.
//!
//! Num mapa irregular, o processador erra a todo momento o palpite sobre "esta vizinha é nova?", e
//! cada erro custa mais que visitar uma casa. Aqui toda vizinha é escrita no fim da fila, e a fila
//! só cresce se ela era nova.

use super::achatado::Achatado;
use crate::{MapaMasmorra, Pos};

/// Dá as mesmas distâncias que [`CampoDistancias`](super::CampoDistancias), num mapa fixo. Se o
/// mapa mudar, crie outro.
///
/// ```
/// use cap12_mapa::{Planta, Pos, caminhos::CampoDistanciasRapido};
///
/// let planta = Planta::de_texto("@#.\n...")?;
/// let mut campo = CampoDistanciasRapido::new(&planta.mapa);
/// campo.calcular(planta.inicio);
/// assert_eq!(campo.distancia(Pos::new(2, 0)), Some(4));
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
#[derive(Clone, Debug)]
pub struct CampoDistanciasRapido {
    achatado: Achatado,
    passaveis: Vec<bool>,
    /// As passáveis a que a busca ainda não chegou.
    ineditas: Vec<bool>,
    /// Só valem nas casas alcançadas, e por isso nunca precisam ser apagados.
    passos: Vec<i32>,
    fila: Vec<u32>,
    alcancadas: usize,
}

impl CampoDistanciasRapido {
    /// Prepara os cálculos neste mapa.
    pub fn new(mapa: &MapaMasmorra) -> Self {
        let (achatado, passaveis) = Achatado::new(mapa, true, false);
        Self {
            achatado,
            ineditas: passaveis.clone(),
            passos: vec![0; passaveis.len()],
            fila: vec![0; passaveis.len()],
            passaveis,
            alcancadas: 0,
        }
    }

    /// Calcula as distâncias a partir de `origem`.
    pub fn calcular(&mut self, origem: Pos) {
        // Com fatias do mesmo tamanho, o compilador confere cada índice uma vez só.
        let ineditas = self.ineditas.as_mut_slice();
        let passos = &mut self.passos[..ineditas.len()];
        let fila = &mut self.fila[..ineditas.len()];
        let linha = self.achatado.linha;

        ineditas.copy_from_slice(&self.passaveis);
        let mut fim = 0;
        if let Some(inicio) = self.achatado.indice(origem).filter(|&inicio| ineditas[inicio]) {
            ineditas[inicio] = false;
            fila[0] = inicio as u32;
            fim = 1;
        }

        // Uma onda por vez: todas as casas dela estão à mesma distância.
        let mut onda = 0..fim;
        let mut distancia = 0;
        while !onda.is_empty() {
            for vez in onda.clone() {
                let casa = fila[vez] as usize;
                passos[casa] = distancia;
                let vizinhas = [casa - linha, casa + linha, casa + 1, casa - 1];
                // Lidas todas antes de qualquer escrita, as quatro chegam da memória juntas.
                let novas = vizinhas.map(|vizinha| usize::from(ineditas[vizinha]));
                for vizinha in vizinhas {
                    ineditas[vizinha] = false;
                }
                for lado in 0..4 {
                    fila[fim] = vizinhas[lado] as u32;
                    fim += novas[lado];
                }
            }
            onda = onda.end..fim;
            distancia += 1;
        }
        self.alcancadas = fim;
    }

    /// Os passos da origem até a casa; `None` se ela não se alcança.
    pub fn distancia(&self, pos: Pos) -> Option<i32> {
        let casa = self.achatado.indice(pos)?;
        let alcancada = self.passaveis[casa] && !self.ineditas[casa];
        if alcancada { Some(self.passos[casa]) } else { None }
    }

    /// As casas alcançadas, da mais próxima à mais distante.
    pub fn alcancadas(&self) -> impl DoubleEndedIterator<Item = Pos> {
        self.fila[..self.alcancadas].iter().map(|&casa| self.achatado.pos(casa as usize))
    }
}
