//! O A* de `a_estrela.rs`, sem heap e sem tabela de hash.
//!
//! Em quatro direções, um passo ou se aproxima do destino, e o total estimado não muda, ou se
//! afasta, e ele sobe exatamente 2. Só há então dois totais na fronteira, e duas pilhas fazem o
//! trabalho do heap.

use std::collections::VecDeque;

use super::achatado::Achatado;
use crate::{Direcao, MapaMasmorra, Pos};

/// O que a busca sabe de uma casa. Cabe num byte, o que conta num mapa enorme.
#[derive(Clone, Copy, Debug)]
enum Casa {
    Parede,
    Livre,
    /// Com o passo que levou a ela.
    Visitada(Direcao),
}

/// O número de região das paredes, e o do chão que ainda não ganhou o seu.
const NA_PAREDE: u8 = 255;
const SEM_REGIAO: u8 = 254;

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
    casas: Vec<Casa>,
    /// Os índices das casas visitadas. São só elas que a próxima busca precisa apagar.
    visitadas: Vec<u32>,
    /// Entre regiões diferentes não há caminho. Sem isto, descobri-lo custaria varrer uma inteira.
    regioes: Vec<u8>,
    /// Uma parede aberta pode ter juntado duas regiões, e daí em diante os números não valem.
    regioes_valem: bool,
    agora: Vec<Frente>,
    depois: Vec<Frente>,
}

impl AEstrelaRapido {
    /// Prepara as buscas neste mapa.
    pub fn new(mapa: &MapaMasmorra) -> Self {
        let (achatado, mut regioes) = Achatado::new(mapa, SEM_REGIAO, NA_PAREDE);
        let casa = |&regiao| if regiao == NA_PAREDE { Casa::Parede } else { Casa::Livre };
        let casas = regioes.iter().map(casa).collect();
        numerar_regioes(&mut regioes, achatado.linha);
        let (visitadas, agora, depois) = Default::default();
        Self { achatado, casas, visitadas, regioes, regioes_valem: true, agora, depois }
    }

    /// Fica sabendo que uma casa do mapa mudou.
    #[doc(hidden)]
    pub fn mudar(&mut self, pos: Pos, passavel: bool) {
        let Some(indice) = self.achatado.indice(pos) else { return };
        if passavel == (self.regioes[indice] == NA_PAREDE) {
            self.visitadas.drain(..).for_each(|indice| self.casas[indice as usize] = Casa::Livre);
            self.casas[indice] = if passavel { Casa::Livre } else { Casa::Parede };
            self.regioes[indice] = if passavel { SEM_REGIAO } else { NA_PAREDE };
            self.regioes_valem &= !passavel;
        }
    }

    /// O caminho mais curto, sem a origem e com o destino.
    pub fn caminho(&mut self, origem: Pos, destino: Pos) -> Option<Vec<Pos>> {
        let inicio = self.achatado.indice(origem)?;
        let fim = self.achatado.indice(destino)?;
        let de = self.regioes[inicio];
        let ate = self.regioes[fim];
        if de == NA_PAREDE || ate == NA_PAREDE || (de != ate && self.regioes_valem) {
            return None;
        }
        let desvios = self.buscar(inicio, destino - origem, fim)?;

        let mut caminho = vec![destino; origem.distancia(destino) as usize + 2 * desvios];
        let mut pos = destino;
        let mut indice = fim;
        let linha = self.achatado.linha as isize;
        for casa in caminho.iter_mut().rev() {
            *casa = pos;
            let Casa::Visitada(passo) = self.casas[indice] else { return None };
            let passo = passo.deslocamento();
            pos = pos - passo;
            indice = indice.wrapping_add_signed(-(passo.y as isize * linha + passo.x as isize));
        }
        Some(caminho)
    }

    /// Quantas vezes o melhor caminho se afasta do destino.
    fn buscar(&mut self, inicio: usize, falta: Pos, fim: usize) -> Option<usize> {
        let Self { casas, visitadas, agora, depois, .. } = self;
        let casas = casas.as_mut_slice();
        let linha = self.achatado.linha as u32;
        visitadas.drain(..).for_each(|indice| casas[indice as usize] = Casa::Livre);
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
                let Casa::Livre = casas[indice as usize] else { continue };
                casas[indice as usize] = Casa::Visitada(passo);
                visitadas.push(indice);
                if indice as usize == fim {
                    return Some(desvios);
                }
                let mut abrir = |indice: u32, falta_x, falta_y, passo, aproxima: bool| {
                    if let Casa::Livre = casas[indice as usize] {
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
}

/// Dá o mesmo número a todas as casas de uma região. Se há regiões demais, os números se repetem, e
/// o pior que acontece é uma busca em vão.
fn numerar_regioes(regioes: &mut [u8], linha: usize) {
    let mut fila = VecDeque::new();
    let mut numero = 0;
    for semente in 0..regioes.len() {
        if regioes[semente] != SEM_REGIAO {
            continue;
        }
        numero = (numero + 1) % SEM_REGIAO;
        regioes[semente] = numero;
        fila.push_back(semente);
        while let Some(casa) = fila.pop_front() {
            for vizinha in [casa - linha, casa + linha, casa - 1, casa + 1] {
                if regioes[vizinha] == SEM_REGIAO {
                    regioes[vizinha] = numero;
                    fila.push_back(vizinha);
                }
            }
        }
    }
}
