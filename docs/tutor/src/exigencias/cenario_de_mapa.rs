//! O cenário mais comum: um mapa sorteado, com uma origem e, se for o caso, um alvo ou um raio.

use std::fmt;

use cap12_mapa::{MapaMasmorra, Pos, Retangulo, Sorte, Tile};

use crate::Cenario;

/// Um mapa pequeno, sem borda, e o que se pergunta sobre ele.
#[derive(Clone, Debug)]
pub struct CenarioDeMapa {
    /// O terreno.
    pub mapa: MapaMasmorra,
    /// Uma casa passável, desenhada como `@`.
    pub origem: Pos,
    /// Outra casa qualquer, ou a mesma, desenhada como `X`.
    pub alvo: Option<Pos>,
    /// Até onde se vê.
    pub raio: Option<i32>,
}

impl CenarioDeMapa {
    /// Sempre os mesmos cenários, cada vez maiores, com paredes e, de vez em quando, vidros e portas.
    pub fn sorteados(quantos: i32) -> impl Iterator<Item = Self> {
        (0..quantos).map(move |vez| {
            let maior_lado = 3 + 11 * vez / quantos;
            Self::sortear(maior_lado, vez as u64)
        })
    }

    /// Os [`sorteados`](Self::sorteados), com um alvo passável.
    pub fn com_alvos(quantos: i32) -> impl Iterator<Item = Self> {
        let mut sorte = Sorte::new(1);
        Self::sorteados(quantos).map(move |cenario| {
            let chao: Vec<Pos> = cenario.mapa.passaveis().collect();
            Self { alvo: sorte.escolher(&chao).copied(), ..cenario }
        })
    }

    /// Os [`sorteados`](Self::sorteados), com um raio.
    pub fn com_raios(quantos: i32) -> impl Iterator<Item = Self> {
        let mut sorte = Sorte::new(1);
        Self::sorteados(quantos).map(move |cenario| {
            let maior_lado = cenario.mapa.largura().max(cenario.mapa.altura());
            Self { raio: Some(sorte.entre(0, maior_lado)), ..cenario }
        })
    }

    fn sortear(maior_lado: i32, semente: u64) -> Self {
        let mut sorte = Sorte::new(semente);
        let menor_lado = maior_lado / 2 + 1;
        let largura = sorte.entre(menor_lado, maior_lado);
        let altura = sorte.entre(menor_lado, maior_lado);
        let mut mapa = MapaMasmorra::new(largura, altura, Tile::Chao);
        let porcento_de_parede = sorte.entre(5, 30);
        for pos in mapa.area().posicoes() {
            match sorte.entre(1, 100) {
                99.. => mapa.definir_tile(pos, Tile::Porta),
                96.. => mapa.definir_tile(pos, Tile::ParedeTransparente),
                dado if dado <= porcento_de_parede => mapa.definir_tile(pos, Tile::Parede),
                _ => {}
            }
        }
        let origem = Pos::new(sorte.entre(0, largura - 1), sorte.entre(0, altura - 1));
        mapa.definir_tile(origem, Tile::Chao);
        Self { mapa, origem, alvo: None, raio: None }
    }

    /// O alvo ou, na falta dele, a origem.
    pub fn alvo(&self) -> Pos {
        self.alvo.unwrap_or(self.origem)
    }

    /// O raio ou, na falta dele, zero.
    pub fn raio(&self) -> i32 {
        self.raio.unwrap_or(0)
    }

    /// O mapa, com o que `marca` disser por cima do terreno.
    pub fn desenho(&self, marca: impl Fn(Pos) -> Option<char>) -> String {
        self.mapa.area().desenho(|pos| marca(pos).unwrap_or(self.mapa.tile_em(pos).glifo()))
    }

    /// O pedaço do cenário que cabe em `area`, se a origem e o alvo estão nele.
    fn recortar(&self, area: Retangulo) -> Option<Self> {
        if !area.contem(self.origem) || !area.contem(self.alvo()) {
            return None;
        }
        let mut mapa = MapaMasmorra::new(area.largura, area.altura, Tile::Parede);
        for pos in area.posicoes() {
            mapa.definir_tile(pos - area.canto(), self.mapa.tile_em(pos));
        }
        let origem = self.origem - area.canto();
        let alvo = self.alvo.map(|alvo| alvo - area.canto());
        Some(Self { mapa, origem, alvo, raio: self.raio })
    }
}

impl Cenario for CenarioDeMapa {
    /// Sem uma das quatro bordas, com um raio menor, ou com um obstáculo a menos.
    fn menores(&self) -> Vec<Self> {
        let Retangulo { largura, altura, .. } = self.mapa.area();
        let recortes = [
            Retangulo::new(1, 0, largura - 1, altura), // sem a borda esquerda
            Retangulo::new(0, 0, largura - 1, altura), // sem a borda direita
            Retangulo::new(0, 1, largura, altura - 1), // sem a borda de cima
            Retangulo::new(0, 0, largura, altura - 1), // sem a borda de baixo
        ];
        let mut menores: Vec<Self> =
            recortes.into_iter().filter_map(|area| self.recortar(area)).collect();
        if self.raio() > 0 {
            menores.push(Self { raio: Some(self.raio() - 1), ..self.clone() });
        }
        for pos in self.mapa.area().posicoes().filter(|&pos| self.mapa.tile_em(pos) != Tile::Chao) {
            let mut menor = self.clone();
            menor.mapa.definir_tile(pos, Tile::Chao);
            menores.push(menor);
        }
        menores
    }
}

impl fmt::Display for CenarioDeMapa {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "origem (@) em {}", self.origem)?;
        if let Some(alvo) = self.alvo {
            write!(f, "; destino (X) em {alvo}, onde há {}", self.mapa.tile_em(alvo).nome())?;
        }
        if let Some(raio) = self.raio {
            write!(f, "; raio {raio}")?;
        }
        let marca = |pos| {
            if pos == self.origem {
                Some('@')
            } else if Some(pos) == self.alvo {
                Some('X')
            } else {
                None
            }
        };
        write!(f, "\n{}", self.desenho(marca))
    }
}
