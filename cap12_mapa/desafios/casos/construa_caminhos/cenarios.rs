//! As entradas com que os passos 4 e 5 são conferidos. Aos outros, basta um mapa sorteado.

use std::collections::HashMap;
use std::fmt::{self, Display};

use cap12_mapa::*;
use tutor::{Cenario, CenarioDeMapa};

/// Casas à espera da vez, cada uma com o seu custo.
#[derive(Clone)]
pub struct Fronteira {
    pub casas: Vec<(Pos, i32)>,
    pub destino: Pos,
}

impl Fronteira {
    pub fn sorteadas() -> impl Iterator<Item = Self> {
        let mut sorte = Sorte::new(1);
        (0..200).map(move |vez| {
            let mut casas: Vec<Pos> = Retangulo::new(0, 0, 7, 7).posicoes().collect();
            sorte.embaralhar(&mut casas);
            let com_custo = casas[..vez / 20].iter().map(|&pos| (pos, sorte.entre(1, 9)));
            Self { casas: com_custo.collect(), destino: casas[vez % 30] }
        })
    }

    /// Como numa busca de verdade, há também o custo de uma casa que já saiu da fronteira.
    pub fn custos(&self) -> HashMap<Pos, i32> {
        self.casas.iter().copied().chain([(Pos::new(7, 3), 0)]).collect()
    }
}

impl Cenario for Fronteira {
    fn menores(&self) -> Vec<Self> {
        let sem = |indice| {
            let mut menor = self.clone();
            menor.casas.remove(indice);
            menor
        };
        (0..self.casas.len()).map(sem).collect()
    }
}

impl Display for Fronteira {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fronteira = if self.casas.is_empty() { "a fronteira vazia" } else { "esta fronteira:" };
        write!(f, "destino em {}, e {fronteira}", self.destino)?;
        for (pos, custo) in &self.casas {
            let falta = pos.distancia(self.destino);
            write!(f, "\ncasa {pos}: custo {custo} + estimativa {falta} = {}", custo + falta)?;
        }
        Ok(())
    }
}

/// Um mapa com casas ocupadas. Elas são guardadas como portas, que são passáveis: assim, recortar
/// o mapa leva os ocupantes junto.
pub struct Busca(pub CenarioDeMapa);

impl Busca {
    /// Cada casa passável tem `porcento` de chance de estar ocupada.
    pub fn sorteadas(quantas: i32, porcento: i32) -> impl Iterator<Item = Self> {
        let mut sorte = Sorte::new(2);
        CenarioDeMapa::com_alvos(quantas).map(move |mut cenario| {
            for pos in cenario.mapa.passaveis().collect::<Vec<_>>() {
                let tile = if sorte.chance(porcento) { Tile::Porta } else { Tile::Chao };
                cenario.mapa.definir_tile(pos, tile);
            }
            Self(cenario)
        })
    }

    /// Mapas em que o primeiro custo anotado numa casa vem de um rodeio, virados de todos os
    /// jeitos, para que isso aconteça com os desempates mais comuns.
    pub fn com_rodeios() -> impl Iterator<Item = Self> {
        RODEIOS.into_iter().flat_map(|texto| {
            let planta = Planta::de_texto(texto).expect("o mapa está bem desenhado");
            (0..8).map(move |jeito| {
                let lado = planta.mapa.largura().max(planta.mapa.altura());
                let virar = |Pos { x, y }| {
                    let x = if jeito & 1 == 0 { x } else { lado - 1 - x };
                    let y = if jeito & 2 == 0 { y } else { lado - 1 - y };
                    if jeito & 4 == 0 { Pos::new(x, y) } else { Pos::new(y, x) }
                };
                let mut mapa = MapaMasmorra::new(lado, lado, Tile::Parede);
                planta.mapa.passaveis().for_each(|pos| mapa.definir_tile(virar(pos), Tile::Chao));
                let alvo = planta.mapa.procurar(Tile::EscadaDesce).map(virar);
                Self(CenarioDeMapa { mapa, origem: virar(planta.inicio), alvo, raio: None })
            })
        })
    }

    /// Paredes na origem ou no destino.
    pub fn emparedadas() -> impl Iterator<Item = Self> {
        Self::sorteadas(30, 0).enumerate().map(|(vez, Self(mut cenario))| {
            let ponta = if vez % 2 == 0 { cenario.origem } else { cenario.alvo() };
            cenario.mapa.definir_tile(ponta, Tile::Parede);
            Self(cenario)
        })
    }

    pub fn livre(&self, pos: Pos) -> bool {
        self.0.mapa.tile_em(pos) != Tile::Porta
    }
}

const RODEIOS: [&str; 2] = ["...#.\n.....\n@#.#>\n...#.", "......\n....#.\n.@#.#.\n#...#>"];

impl Cenario for Busca {
    fn menores(&self) -> Vec<Self> {
        self.0.menores().into_iter().map(Self).collect()
    }
}

impl Display for Busca {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(cenario) = self;
        let estado = |pos| match cenario.mapa.tile_em(pos) {
            Tile::Porta => "uma casa ocupada",
            Tile::Chao => "uma casa livre",
            _ => "uma parede",
        };
        let (origem, destino) = (cenario.origem, cenario.alvo());
        writeln!(f, "\na origem (@) é {origem}, {}", estado(origem))?;
        writeln!(f, "o destino (X) é {destino}, {}", estado(destino))?;
        let com_g = |pos: Pos| pos != origem && pos != destino && !self.livre(pos);
        if cenario.mapa.area().posicoes().any(com_g) {
            writeln!(f, "cada G é uma casa ocupada, que `livre` recusa")?;
        }
        f.write_str(&desenhar(cenario, |pos| (!self.livre(pos)).then_some('G')))
    }
}

/// O mapa com a origem, o destino e, nas outras casas, o que `marca` disser.
pub fn desenhar(cenario: &CenarioDeMapa, marca: impl Fn(Pos) -> Option<char>) -> String {
    cenario.desenho(|pos| match pos {
        _ if pos == cenario.origem => Some('@'),
        _ if Some(pos) == cenario.alvo => Some('X'),
        _ => marca(pos),
    })
}
