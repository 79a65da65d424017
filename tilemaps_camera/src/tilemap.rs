//! Uma grade de números, da qual só se desenha o que a câmera vê.

use std::fmt;

use cap12_mapa::{Estilo, Grade, Pos, Retangulo, Tamanho, TelaAscii};

use crate::{Camera, Ponto};

/// O número de um tile. O que ele significa é assunto de quem desenha.
pub type IdTile = i32;

const LADO_MAXIMO_DO_TILE: i32 = 4096;

/// O trabalho de um desenho.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contagem {
    /// Os tiles que o laço percorreu, vazios ou não.
    pub desenhados: usize,
    /// Os que nem foram olhados.
    pub ignorados: usize,
}

/// Um nível feito de tiles. Impresso, sai como um texto que [`leitura`](crate::leitura) lê de
/// volta.
///
/// ```
/// use cap12_mapa::{Pos, Tamanho};
/// use tilemaps_camera::{Camera, TileMap};
///
/// let mapa = TileMap::new(Tamanho::new(100, 50), 0).com_tiles_de(Tamanho::new(40, 40));
/// assert_eq!(mapa.tile_em(Pos::new(100, 0)), None);
/// assert_eq!(mapa.faixa_visivel(&Camera::new(Tamanho::new(920, 640))).casas(), 408);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap {
    tiles: Grade<IdTile>,
    vazio: IdTile,
    tamanho_do_tile: Tamanho,
}

impl TileMap {
    /// Um mapa vazio, de tiles de 1×1. `vazio` é o id que não se desenha: nos slides, 0.
    pub fn new(tamanho: Tamanho, vazio: IdTile) -> Self {
        Self::da_grade(Grade::new(tamanho, vazio), vazio)
    }

    /// Um mapa com estas linhas, em que o vazio é o 0. Uma linha mais curta se completa com ele.
    ///
    /// ```
    /// use cap12_mapa::Pos;
    /// use tilemaps_camera::TileMap;
    ///
    /// let mapa = TileMap::de_linhas(&[vec![0, 1], vec![2, 2, 2]]);
    /// assert_eq!(mapa.tile_em(Pos::new(1, 0)), Some(1));
    /// assert_eq!(mapa.tile_em(Pos::new(2, 0)), Some(0));
    /// assert_eq!(mapa.ocupados(), 4);
    /// ```
    #[doc(alias = "level_data")]
    pub fn de_linhas(linhas: &[impl AsRef<[IdTile]>]) -> Self {
        let largura = linhas.iter().map(|linha| linha.as_ref().len()).max().unwrap_or(0);
        let mut mapa = Self::new(Tamanho::new(largura as i32, linhas.len() as i32), 0);
        for (y, linha) in (0..).zip(linhas) {
            for (x, &tile) in (0..).zip(linha.as_ref()) {
                mapa.definir_tile(Pos::new(x, y), tile);
            }
        }
        mapa
    }

    pub(crate) fn da_grade(tiles: Grade<IdTile>, vazio: IdTile) -> Self {
        Self { tiles, vazio, tamanho_do_tile: Tamanho::new(1, 1) }
    }

    /// O mesmo mapa, com tiles deste tamanho. No terminal, 2×1 parece quadrado.
    #[doc(alias = "tile_size")]
    pub fn com_tiles_de(self, tamanho: Tamanho) -> Self {
        let lado = |medida: i32| medida.clamp(1, LADO_MAXIMO_DO_TILE);
        Self { tamanho_do_tile: Tamanho::new(lado(tamanho.largura), lado(tamanho.altura)), ..self }
    }

    /// Quantas colunas e linhas de tiles.
    #[doc(alias = "cols", alias = "rows")]
    pub fn tamanho(&self) -> Tamanho {
        self.tiles.tamanho()
    }

    /// Quanto mede um tile, em unidades do mundo.
    pub fn tamanho_do_tile(&self) -> Tamanho {
        self.tamanho_do_tile
    }

    /// Quanto mede o mapa inteiro, em unidades do mundo.
    pub fn tamanho_do_mundo(&self) -> Tamanho {
        let grade = self.tamanho();
        let tile = self.tamanho_do_tile;
        Tamanho::new(grade.largura * tile.largura, grade.altura * tile.altura)
    }

    /// O id que significa "nada aqui".
    pub fn vazio(&self) -> IdTile {
        self.vazio
    }

    /// O tile da coluna e da linha dadas; `None` fora do mapa.
    #[doc(alias = "get_tile")]
    pub fn tile_em(&self, pos: Pos) -> Option<IdTile> {
        self.tiles.em(pos)
    }

    /// Troca um tile. Fora do mapa, não faz nada.
    #[doc(alias = "set_tile")]
    pub fn definir_tile(&mut self, pos: Pos, tile: IdTile) {
        self.tiles.definir(pos, tile);
    }

    /// Quantos tiles não são vazios.
    pub fn ocupados(&self) -> usize {
        self.tiles.linhas().flatten().filter(|&&tile| tile != self.vazio).count()
    }

    /// A coluna e a linha do tile que cobre um ponto do mundo.
    #[doc(alias = "world_to_tile")]
    pub fn mundo_para_tile(&self, ponto: Ponto) -> Pos {
        let Tamanho { largura, altura } = self.tamanho_do_tile;
        Ponto::new(ponto.x / f64::from(largura), ponto.y / f64::from(altura)).casa()
    }

    /// O canto superior esquerdo de um tile, no mundo.
    pub fn tile_para_mundo(&self, pos: Pos) -> Ponto {
        let canto = Ponto::from(pos);
        let tile = self.tamanho_do_tile;
        Ponto::new(canto.x * f64::from(tile.largura), canto.y * f64::from(tile.altura))
    }

    /// O culling: os tiles que vão do que cobre um canto da tela ao que cobre o canto oposto.
    ///
    /// É a conta dos slides. Quando a tela acaba bem na divisa de dois tiles, ela inclui uma coluna
    /// ou uma linha que não aparece.
    pub fn faixa_visivel(&self, camera: &Camera) -> Retangulo {
        let tile_sob = |casa| self.mundo_para_tile(camera.tela_para_mundo(casa));
        let inicio = tile_sob(Pos::new(0, 0));
        let fim = tile_sob(Pos::new(camera.vista.largura, camera.vista.altura));
        // O `+ 1` conta o próprio tile do fim, e a interseção corta o que cai fora do mapa.
        Retangulo::new(inicio.x, inicio.y, fim.x - inicio.x + 1, fim.y - inicio.y + 1)
            .intersecao(self.tamanho().area())
    }

    /// Desenha os tiles que a câmera vê, cada um com o glifo que `aparencia` lhe der.
    #[doc(alias = "draw")]
    pub fn desenhar(
        &self,
        tela: &mut TelaAscii,
        camera: &Camera,
        aparencia: impl Fn(IdTile) -> (char, Estilo),
    ) -> Contagem {
        self.desenhar_faixa(self.faixa_visivel(camera), tela, camera, aparencia)
    }

    /// Como [`desenhar`](Self::desenhar), percorrendo a faixa dada. Com o mapa inteiro, é o desenho
    /// sem culling: a mesma imagem, por muito mais trabalho.
    pub fn desenhar_faixa(
        &self,
        faixa: Retangulo,
        tela: &mut TelaAscii,
        camera: &Camera,
        aparencia: impl Fn(IdTile) -> (char, Estilo),
    ) -> Contagem {
        let faixa = faixa.intersecao(self.tamanho().area());
        for pos in faixa.posicoes() {
            let Some(tile) = self.tile_em(pos).filter(|&tile| tile != self.vazio) else { continue };
            // Cada tile vai até onde o seguinte começa: com qualquer zoom, não ficam frestas.
            let inicio = camera.mundo_para_tela(self.tile_para_mundo(pos));
            let vao = camera.mundo_para_tela(self.tile_para_mundo(pos + Pos::new(1, 1))) - inicio;
            let (glifo, estilo) = aparencia(tile);
            let na_tela = Retangulo::new(inicio.x, inicio.y, vao.x, vao.y).intersecao(tela.area());
            for casa in na_tela.posicoes() {
                tela.desenhar_char(casa, glifo, estilo);
            }
        }
        Contagem {
            desenhados: faixa.casas(),
            ignorados: self.tamanho().area().casas() - faixa.casas(),
        }
    }
}

/// O id do tile vazio de um arquivo que não diz qual é.
pub(crate) fn vazio_presumido(tiles: &Grade<IdTile>) -> IdTile {
    if tiles.linhas().any(|linha| linha.contains(&-1)) { -1 } else { 0 }
}

impl fmt::Display for TileMap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.vazio != vazio_presumido(&self.tiles) {
            writeln!(f, "# vazio={}", self.vazio)?;
        }
        for linha in self.tiles.linhas() {
            let numeros: Vec<String> = linha.iter().map(IdTile::to_string).collect();
            match numeros.as_slice() {
                // Sem os colchetes, uma coluna só seria lida como dígitos colados.
                [unico] => writeln!(f, "[{unico}],")?,
                _ => writeln!(f, "{}", numeros.join(","))?,
            }
        }
        Ok(())
    }
}
