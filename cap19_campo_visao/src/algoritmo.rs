//! Três respostas para "o que se vê daqui?", da mais ingênua à certa.

use std::fmt;
use std::str::FromStr;

use cap12_mapa::{ErroDeValor, LADO_MAXIMO, MapaMasmorra, Pos, Retangulo, escolher_pelo_nome};

use crate::sombras::projetar_sombras;

/// O raio que o livro usa quando não há lanterna.
pub const RAIO_PADRAO: i32 = 8;

/// Um raio que cobre qualquer mapa. Os maiores valem como este, e os negativos, como zero.
pub const RAIO_MAXIMO: i32 = 2 * LADO_MAXIMO;

/// Se `dx² + dy² ≤ raio²`. É a única definição de raio do capítulo.
pub fn dentro_do_raio(origem: Pos, alvo: Pos, raio: i32) -> bool {
    let quadrado = |valor: i32| i64::from(valor) * i64::from(valor);
    quadrado(alvo.x - origem.x) + quadrado(alvo.y - origem.y) <= quadrado(raio.max(0))
}

/// Um algoritmo de campo de visão.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algoritmo {
    /// Tudo o que está dentro do raio, mesmo atrás das paredes.
    Circulo,
    /// As oito retas que o livro imprime: param nas paredes, mas não veem o que há entre elas.
    Raios,
    /// Shadowcasting simétrico.
    #[default]
    Sombras,
}

impl Algoritmo {
    /// Todos, na ordem da lição.
    pub const TODOS: &[Self] = &[Self::Circulo, Self::Raios, Self::Sombras];

    /// Chama `ver` ao menos uma vez para cada casa visível do mapa.
    pub(crate) fn iluminar(
        self,
        origem: Pos,
        raio: i32,
        mapa: &MapaMasmorra,
        mut ver: impl FnMut(Pos),
    ) {
        if !mapa.area().contem(origem) {
            return;
        }
        let raio = raio.clamp(0, RAIO_MAXIMO);
        let mut ver = |pos| {
            if mapa.area().contem(pos) && dentro_do_raio(origem, pos, raio) {
                ver(pos);
            }
        };
        ver(origem);
        match self {
            Self::Circulo => {
                Retangulo::ao_redor(origem, raio).intersecao(mapa.area()).posicoes().for_each(ver)
            }
            Self::Raios => lancar_raios(origem, raio, mapa, ver),
            Self::Sombras => projetar_sombras(origem, raio, mapa, ver, |_, _, _| {}),
        }
    }
}

/// Anda em linha reta para os oito lados. A parede que para um raio também é vista.
fn lancar_raios(origem: Pos, raio: i32, mapa: &MapaMasmorra, mut ver: impl FnMut(Pos)) {
    for (dx, dy) in [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)] {
        for pos in (1..=raio).map(|passo| origem + Pos::new(dx * passo, dy * passo)) {
            ver(pos);
            if mapa.eh_opaco(pos) {
                break;
            }
        }
    }
}

impl fmt::Display for Algoritmo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Circulo => "círculo",
            Self::Raios => "raios",
            Self::Sombras => "sombras",
        })
    }
}

impl FromStr for Algoritmo {
    type Err = ErroDeValor;

    fn from_str(nome: &str) -> Result<Self, ErroDeValor> {
        escolher_pelo_nome(nome, Self::TODOS)
    }
}
