//! Tilemaps que vêm de arquivos: grades de números e mapas do Tiled. O formato é reconhecido pelo
//! conteúdo, e não pelo nome.

mod celulas;
mod linhas;
#[cfg(feature = "tiled")]
mod tmx;
#[cfg(feature = "tiled")]
mod tmx_dados;
#[cfg(feature = "tiled")]
mod xml;

use std::path::{Path, PathBuf};

use cap12_mapa::Grade;
use cap12_mapa::leitura::{ErroDeLeitura, ler_arquivo};

use crate::{IdTile, Ponto, TileMap};

/// Uma camada de tiles de um arquivo.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camada {
    /// Os tiles.
    pub mapa: TileMap,
    /// O fator de parallax em cada eixo; 1 é andar com o mundo.
    pub parallax: Ponto,
    /// Se o autor a deixou à mostra.
    pub visivel: bool,
}

impl Camada {
    /// Uma camada visível, que anda com o mundo.
    pub fn new(mapa: TileMap) -> Self {
        Self { mapa, parallax: Ponto::new(1.0, 1.0), visivel: true }
    }
}

/// As opções de um programa que lê tilemaps.
#[derive(clap::Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct OpcoesDeTilemap {
    /// Usa este tilemap: uma grade de números ou um .tmx do Tiled
    #[arg(long, value_name = "ARQUIVO")]
    mapa: Option<PathBuf>,
    /// O id do tile vazio (padrão: 0, ou -1 se a grade tiver algum)
    #[arg(long, value_name = "ID", global = true)]
    vazio: Option<IdTile>,
}

impl OpcoesDeTilemap {
    /// As camadas de `--mapa`, se a opção foi dada.
    pub fn camadas(&self) -> Result<Option<Vec<Camada>>, ErroDeLeitura> {
        self.mapa.as_deref().map(|caminho| self.ler(caminho)).transpose()
    }

    /// Lê um arquivo como as opções pedem.
    pub fn ler(&self, caminho: &Path) -> Result<Vec<Camada>, ErroDeLeitura> {
        ler_camadas(caminho, self.vazio)
    }
}

/// Lê um arquivo. Veja [`analisar_camadas`].
pub fn ler_camadas(caminho: &Path, vazio: Option<IdTile>) -> Result<Vec<Camada>, ErroDeLeitura> {
    ler_arquivo(caminho, |texto| analisar_camadas(texto, vazio))
}

/// As camadas de tiles do texto, ao menos uma, na ordem do arquivo.
///
/// Sem `vazio`, o tile vazio é o 0, ou o −1, se a grade tiver algum.
///
/// ```
/// let camadas = tilemaps_camera::leitura::analisar_camadas("Fase 1\n-1;0\n 3;3\n", None)?;
/// assert_eq!(camadas[0].mapa.ocupados(), 3);
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
pub fn analisar_camadas(texto: &str, vazio: Option<IdTile>) -> Result<Vec<Camada>, ErroDeLeitura> {
    let inicio = texto.trim_start();
    if inicio.starts_with('{') {
        return Err(ErroDeLeitura::new(
            "mapas em JSON não são aceitos; no Tiled, use Arquivo > Salvar como e escolha .tmx",
        ));
    }
    if !["<?xml", "<map", "<!", "<tileset"].iter().any(|marca| inicio.starts_with(marca)) {
        return Ok(vec![Camada::new(celulas::analisar(texto, vazio)?)]);
    }
    #[cfg(feature = "tiled")]
    return tmx::analisar(texto, vazio.unwrap_or(0));
    #[cfg(not(feature = "tiled"))]
    Err(ErroDeLeitura::new("para ler mapas do Tiled, compile com a feature \"tiled\""))
}

pub(crate) fn vazio_presumido(tiles: &Grade<IdTile>) -> IdTile {
    if tiles.linhas().any(|linha| linha.contains(&-1)) { -1 } else { 0 }
}

/// O erro, apontando para onde `trecho` começa. `trecho` tem de ser uma fatia de `texto`.
fn apontar(erro: ErroDeLeitura, texto: &str, trecho: &str) -> ErroDeLeitura {
    let antes = &texto[..trecho.as_ptr().addr() - texto.as_ptr().addr()];
    let na_linha = antes.rsplit('\n').next().unwrap_or_default();
    erro.em(antes.matches('\n').count() + 1, na_linha.chars().count() + 1)
}

/// O começo de um valor, para citá-lo num erro sem despejar o arquivo inteiro.
fn citar(valor: &str) -> String {
    format!("{:?}", valor.chars().take(24).collect::<String>())
}
