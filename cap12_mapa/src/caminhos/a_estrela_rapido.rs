//! O A* de `a_estrela.rs`, sem heap e sem tabela de hash.
//!
//! Em quatro direções, um passo ou se aproxima do destino, e o total estimado não muda, ou se
//! afasta, e ele sobe exatamente 2. Só há então dois totais na fronteira, e duas pilhas fazem o
//! trabalho do heap.

use super::achatado::Achatado;
use crate::{Direcao, MapaMasmorra, Pos};

/// Maior que qualquer número de busca: uma parede parece sempre já visitada.
const PAREDE: u32 = u32::MAX;

/// Uma casa da fronteira, com o quanto falta dela até o destino e o passo que levou a ela.
#[derive(Clone, Copy, Debug)]
struct Frente {
    indice: u32,
    falta_x: i16,
    falta_y: i16,
    passo: Direcao,
}

/// Acha caminhos do mesmo comprimento que os de [`a_estrela`](super::a_estrela()), num mapa fixo.
/// Se o mapa mudar, crie outro.
///
/// ```
/// use cap12_mapa::{Planta, Pos, caminhos::AEstrelaRapido};
///
/// let planta = Planta::de_texto("@#.\n...")?;
/// let mut busca = AEstrelaRapido::new(&planta.mapa);
/// assert_eq!(busca.caminho(planta.inicio, Pos::new(2, 0)).unwrap().len(), 4);
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
#[derive(Clone, Debug)]
pub struct AEstrelaRapido {
    achatado: Achatado,
    /// O número da última busca que visitou cada casa. Começar outra não exige apagar nada.
    visitas: Vec<u32>,
    busca: u32,
    /// Entre regiões diferentes não há caminho. Sem isto, descobri-lo custaria varrer uma inteira.
    regioes: Vec<u32>,
    chegadas: Vec<Direcao>,
    agora: Vec<Frente>,
    depois: Vec<Frente>,
}

impl AEstrelaRapido {
    /// Prepara as buscas neste mapa.
    pub fn new(mapa: &MapaMasmorra) -> Self {
        let (achatado, visitas) = Achatado::new(mapa, 0, PAREDE);
        let chegadas = vec![Direcao::Norte; visitas.len()];
        let regioes = numerar_regioes(visitas.clone(), achatado.linha);
        Self {
            achatado,
            visitas,
            busca: 0,
            regioes,
            chegadas,
            agora: Vec::new(),
            depois: Vec::new(),
        }
    }

    /// O caminho mais curto, sem a origem e com o destino.
    pub fn caminho(&mut self, origem: Pos, destino: Pos) -> Option<Vec<Pos>> {
        let (inicio, fim) = (self.achatado.indice(origem)?, self.achatado.indice(destino)?);
        if self.regioes[inicio] == PAREDE || self.regioes[inicio] != self.regioes[fim] {
            return None;
        }
        let desvios = self.buscar(inicio, destino - origem, fim)?;

        let mut caminho = vec![destino; origem.distancia(destino) as usize + 2 * desvios];
        let (mut pos, mut indice, linha) = (destino, fim, self.achatado.linha as isize);
        for casa in caminho.iter_mut().rev() {
            *casa = pos;
            let passo = self.chegadas[indice].deslocamento();
            pos = pos - passo;
            indice = indice.wrapping_add_signed(-(passo.y as isize * linha + passo.x as isize));
        }
        Some(caminho)
    }

    /// Quantas vezes o melhor caminho se afasta do destino.
    fn buscar(&mut self, inicio: usize, falta: Pos, fim: usize) -> Option<usize> {
        self.numerar_busca();
        let (busca, linha) = (self.busca, self.achatado.linha as u32);
        let (visitas, chegadas) = (self.visitas.as_mut_slice(), self.chegadas.as_mut_slice());
        let (agora, depois) = (&mut self.agora, &mut self.depois);
        agora.clear();
        depois.clear();
        depois.push(Frente {
            indice: inicio as u32,
            falta_x: falta.x as i16,
            falta_y: falta.y as i16,
            passo: Direcao::Norte,
        });

        let mut desvios = 0;
        while !depois.is_empty() {
            std::mem::swap(agora, depois);
            while let Some(Frente { indice, falta_x, falta_y, passo }) = agora.pop() {
                if visitas[indice as usize] >= busca {
                    continue;
                }
                visitas[indice as usize] = busca;
                chegadas[indice as usize] = passo;
                if indice as usize == fim {
                    return Some(desvios);
                }
                let mut abrir = |indice: u32, falta_x, falta_y, passo, aproxima: bool| {
                    if visitas[indice as usize] < busca {
                        if aproxima { &mut *agora } else { &mut *depois }.push(Frente {
                            indice,
                            falta_x,
                            falta_y,
                            passo,
                        });
                    }
                };
                abrir(indice - linha, falta_x, falta_y + 1, Direcao::Norte, falta_y < 0);
                abrir(indice + linha, falta_x, falta_y - 1, Direcao::Sul, falta_y > 0);
                abrir(indice + 1, falta_x - 1, falta_y, Direcao::Leste, falta_x > 0);
                abrir(indice - 1, falta_x + 1, falta_y, Direcao::Oeste, falta_x < 0);
            }
            desvios += 1;
        }
        None
    }

    fn numerar_busca(&mut self) {
        self.busca += 1;
        if self.busca == PAREDE {
            self.visitas
                .iter_mut()
                .filter(|visita| **visita != PAREDE)
                .for_each(|visita| *visita = 0);
            self.busca = 1;
        }
    }
}

/// Troca o zero de cada casa de chão por um número que só a região dela tem.
fn numerar_regioes(mut casas: Vec<u32>, linha: usize) -> Vec<u32> {
    let mut pendentes = Vec::new();
    for semente in 0..casas.len() {
        pendentes.push(semente);
        while let Some(casa) = pendentes.pop() {
            if casas[casa] == 0 {
                casas[casa] = semente as u32;
                pendentes.extend(
                    [casa - linha, casa + linha, casa - 1, casa + 1]
                        .into_iter()
                        .filter(|&vizinha| casas[vizinha] == 0),
                );
            }
        }
    }
    casas
}
