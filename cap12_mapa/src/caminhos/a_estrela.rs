//! A*: uma busca que experimenta primeiro as casas que parecem levar ao destino.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::f64::consts::SQRT_2;

use crate::{MapaMasmorra, Pos, Retangulo};

/// O caminho mais curto em quatro direções, sem a origem e com o destino.
///
/// `livre` veta casas que o terreno permitiria, como as que têm alguém em cima. Não vale para o
/// destino, que costuma ser justamente a casa de quem se persegue.
///
/// ```
/// use cap12_mapa::{MapaMasmorra, Pos, Tile, caminhos::a_estrela};
///
/// let mapa = MapaMasmorra::new(3, 2, Tile::Chao);
/// let ocupada = Pos::new(1, 0);
/// let caminho = a_estrela(&mapa, Pos::new(0, 0), Pos::new(2, 0), |pos| pos != ocupada);
/// assert_eq!(caminho.unwrap().len(), 4);
/// ```
pub fn a_estrela(
    mapa: &MapaMasmorra,
    origem: Pos,
    destino: Pos,
    livre: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    a_estrela_narrado(mapa, origem, destino, livre, |_| {})
}

/// O que a busca acaba de fazer, com uma casa e o custo de chegar a ela. É disso que o `--passos`
/// faz o seu filme.
#[derive(Clone, Copy)]
pub(crate) enum PassoDaBusca {
    /// A casa saiu da fronteira.
    Visitou(Pos, u64),
    /// A casa entrou na fronteira, ou ganhou um caminho melhor.
    Alcancou(Pos, u64),
}

/// O [`a_estrela`], contando a `narrar` cada coisa que faz.
pub(crate) fn a_estrela_narrado(
    mapa: &MapaMasmorra,
    origem: Pos,
    destino: Pos,
    livre: impl Fn(Pos) -> bool,
    narrar: impl FnMut(PassoDaBusca),
) -> Option<Vec<Pos>> {
    if !mapa.eh_passavel(origem) || !mapa.eh_passavel(destino) {
        return None;
    }
    let aberta = |pos: &Pos| mapa.eh_passavel(*pos) && (*pos == destino || livre(*pos));
    let saidas = |pos: Pos| pos.vizinhas().into_iter().filter(aberta);
    buscar(origem, destino, saidas, |_, _| 1, |pos| pos.distancia(destino) as u64, narrar)
}

/// O caminho de menor custo, quando pisar em cada casa tem o seu `preco`: ao menos 1, ou `None`, se
/// ela é proibida.
pub fn mais_barato(
    mapa: &MapaMasmorra,
    origem: Pos,
    destino: Pos,
    preco: impl Fn(Pos) -> Option<u32>,
) -> Option<Vec<Pos>> {
    let aberta = |pos: &Pos| mapa.eh_passavel(*pos) && preco(*pos).is_some();
    let saidas = |pos: Pos| pos.vizinhas().into_iter().filter(aberta);
    let custo = |_, pos| preco(pos).map_or(1, |preco| preco.max(1).into());
    buscar(origem, destino, saidas, custo, |pos| pos.distancia(destino) as u64, |_| {})
}

/// Como [`a_estrela`], em oito direções. Uma diagonal custa √2 e não corta quinas.
pub fn a_estrela_com_diagonais(mapa: &MapaMasmorra, origem: Pos, destino: Pos) -> Option<Vec<Pos>> {
    if !mapa.eh_passavel(origem) || !mapa.eh_passavel(destino) {
        return None;
    }
    let saidas = |de: Pos| {
        Retangulo::ao_redor(de, 1).posicoes().filter(move |&ate| {
            let varridas = [ate, Pos::new(de.x, ate.y), Pos::new(ate.x, de.y)];
            varridas.iter().all(|&pos| mapa.eh_passavel(pos))
        })
    };
    // Custos em bilionésimos de passo: inteiros se somam sem erro e cabem num heap.
    let octil = |de: Pos, ate: Pos| {
        let dx = u64::from(de.x.abs_diff(ate.x));
        let dy = u64::from(de.y.abs_diff(ate.y));
        dx.min(dy) * 1_414_213_562 + dx.abs_diff(dy) * 1_000_000_000
    };
    buscar(origem, destino, saidas, octil, |pos| octil(pos, destino), |_| {})
}

/// Quanto se anda por um caminho: 1 por passo reto e √2 por diagonal.
pub fn comprimento(origem: Pos, caminho: &[Pos]) -> f64 {
    let partidas = std::iter::once(&origem).chain(caminho);
    let passos =
        partidas.zip(caminho).map(|(de, &ate)| if de.distancia(ate) == 2 { SQRT_2 } else { 1.0 });
    passos.fold(0.0, |total, passo| total + passo)
}

/// `saidas` diz para onde se pode ir de uma casa, e `estimar`, quanto falta dela até o destino.
/// Desde que a estimativa nunca exagere, o primeiro caminho a chegar é o mais curto.
fn buscar<S: Iterator<Item = Pos>>(
    origem: Pos,
    destino: Pos,
    saidas: impl Fn(Pos) -> S,
    custo_do_passo: impl Fn(Pos, Pos) -> u64,
    estimar: impl Fn(Pos) -> u64,
    mut narrar: impl FnMut(PassoDaBusca),
) -> Option<Vec<Pos>> {
    // Para cada casa alcançada, guardamos o menor custo até ela e a casa de onde se veio.
    let mut melhor = HashMap::from([(origem, (0, origem))]);
    // A fronteira são as casas alcançadas que ainda não foram visitadas. Um heap entrega sempre o
    // maior item; com o `Reverse`, sai o de menor total estimado e, no empate, o que já andou mais.
    let mut fronteira = BinaryHeap::from([(Reverse(estimar(origem)), 0, origem)]);

    while let Some((_, custo, pos)) = fronteira.pop() {
        if custo > melhor[&pos].0 {
            continue; // depois de entrar na fronteira, esta casa ganhou um caminho melhor
        }
        narrar(PassoDaBusca::Visitou(pos, custo));
        if pos == destino {
            // Seguir o "de onde se veio" até a origem dá o caminho de trás para a frente.
            let de_volta = std::iter::successors(Some(pos), |pos| Some(melhor[pos].1));
            let mut caminho: Vec<Pos> = de_volta.take_while(|&pos| pos != origem).collect();
            caminho.reverse();
            return Some(caminho);
        }
        for vizinha in saidas(pos) {
            // Só vale anotar a vizinha se ela é nova, ou se por aqui se chega a ela mais barato.
            let novo = custo + custo_do_passo(pos, vizinha);
            if melhor.get(&vizinha).is_none_or(|&(antigo, _)| novo < antigo) {
                melhor.insert(vizinha, (novo, pos));
                fronteira.push((Reverse(novo + estimar(vizinha)), novo, vizinha));
                narrar(PassoDaBusca::Alcancou(vizinha, novo));
            }
        }
    }
    None // a fronteira se esgotou: tudo o que se alcança foi visitado, e o destino não estava lá
}

impl MapaMasmorra {
    /// O próximo passo do caminho mais curto; `None` se não há caminho ou se já se chegou.
    ///
    /// O `inverso: true` do livro é [`passo_de_fuga`](crate::caminhos::passo_de_fuga).
    #[doc(alias = "caminhoParaPos")]
    pub fn caminho_para_pos(&self, origem: Pos, destino: Pos) -> Option<Pos> {
        a_estrela(self, origem, destino, |_| true)?.first().copied()
    }
}
