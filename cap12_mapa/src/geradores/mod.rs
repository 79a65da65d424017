//! Três jeitos de cavar uma masmorra, e o acabamento que todos recebem.

mod caverna;
mod passeio;
mod salas;

use std::fmt;
use std::str::FromStr;

pub(crate) use salas::{Narrador, Obra};

use crate::caminhos::{CampoDistancias, maior_regiao};
use crate::{ErroDeValor, MapaMasmorra, Planta, Sorte, Tamanho, Tile, escolher_pelo_nome};

/// Um algoritmo de geração de mapas.
///
/// ```
/// use cap12_mapa::{Gerador, Sorte, Tamanho, Tile};
///
/// let planta = Gerador::Caverna.gerar(Tamanho::new(40, 20), &mut Sorte::new(1));
/// let escada = planta.mapa.procurar(Tile::EscadaDesce).unwrap();
/// assert!(planta.mapa.caminho_para_pos(planta.inicio, escada).is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gerador {
    /// Salas ligadas por corredores em L, com alguns atalhos.
    Salas,
    /// Um autômato celular que alisa ruído até virar caverna.
    Caverna,
    /// Um passeio aleatório que cava por onde passa.
    Passeio,
}

impl Gerador {
    /// Todos os geradores.
    pub const TODOS: &[Self] = &[Self::Salas, Self::Caverna, Self::Passeio];

    /// O menor lado de um mapa gerado: a menor sala, com uma parede de cada lado.
    pub const LADO_MINIMO: i32 = salas::LADO_MINIMO + 2;

    /// Gera um andar com borda de parede, uma única região andável e a escada na casa mais distante
    /// do início. Um lado menor que [`Gerador::LADO_MINIMO`] é aumentado.
    pub fn gerar(self, tamanho: Tamanho, sorte: &mut Sorte) -> Planta {
        self.gerar_narrando(tamanho, sorte, &mut |_, _| {})
    }

    /// Só o gerador de salas tem o que narrar.
    pub(crate) fn gerar_narrando(
        self,
        tamanho: Tamanho,
        sorte: &mut Sorte,
        narrar: Narrador,
    ) -> Planta {
        let lado = |medida: i32| medida.max(Self::LADO_MINIMO);
        let mut mapa = MapaMasmorra::new(lado(tamanho.largura), lado(tamanho.altura), Tile::Parede);
        let mut salas = Vec::new();
        match self {
            Self::Salas => salas = salas::cavar(&mut mapa, sorte, narrar),
            Self::Caverna => caverna::cavar(&mut mapa, sorte),
            Self::Passeio => passeio::cavar(&mut mapa, sorte),
        }

        let sorteada = sorte.escolher(&maior_regiao(&mapa)).copied();
        let inicio = sorte.escolher(&salas).map(|sala| sala.centro()).or(sorteada);
        let inicio = inicio.expect("todo gerador cava ao menos duas casas vizinhas");

        // O que não se alcança a partir do início volta a ser rocha.
        let campo = CampoDistancias::new(&mapa, inicio);
        for pos in mapa.area().posicoes().filter(|&pos| campo.distancia(pos).is_none()) {
            mapa.definir_tile(pos, Tile::Parede);
        }
        mapa.definir_tile(campo.mais_distante(), Tile::EscadaDesce);
        Planta { salas, ..Planta::new(mapa, inicio) }
    }
}

impl fmt::Display for Gerador {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Salas => "salas",
            Self::Caverna => "caverna",
            Self::Passeio => "passeio",
        })
    }
}

impl FromStr for Gerador {
    type Err = ErroDeValor;

    fn from_str(nome: &str) -> Result<Self, ErroDeValor> {
        escolher_pelo_nome(nome, Self::TODOS)
    }
}
