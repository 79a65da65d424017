//! Tilemaps que vêm de arquivos: grades de números ou de letras e mapas do Tiled. O formato é reconhecido pelo
//! conteúdo, e não pelo nome.

mod camada;
mod celulas;
mod citacao;
mod legenda;
mod linhas;
#[cfg(feature = "tiled")]
mod tiled;

use std::path::{Path, PathBuf};

use cap12_mapa::cli::avisar;
use cap12_mapa::leitura::{ErroDeLeitura, ler_arquivo};

use crate::IdTile;
pub use camada::Camada;
use legenda::Legenda;

/// As opções de um programa que lê tilemaps.
#[derive(clap::Args, Clone, Debug)]
#[command(about = None, long_about = None)]
#[doc(hidden)]
pub struct OpcoesDeTilemap {
    /// Usa este tilemap: uma grade de números ou de letras, ou um mapa do Tiled
    #[arg(long, value_name = "ARQUIVO")]
    mapa: Option<PathBuf>,
    /// O id do tile vazio (padrão: 0, ou -1 se a grade tiver algum)
    #[arg(long, value_name = "ID", global = true)]
    vazio: Option<IdTile>,
    /// Dá um id a cada letra da grade, como em 'P=0,#=1'
    #[arg(long, value_name = "PARES", global = true, allow_hyphen_values = true)]
    legenda: Option<Legenda>,
}

impl OpcoesDeTilemap {
    /// As camadas de `--mapa`, se a opção foi dada.
    pub fn camadas(&self) -> Result<Option<Vec<Camada>>, ErroDeLeitura> {
        self.mapa.as_deref().map(|caminho| self.ler(caminho)).transpose()
    }

    /// Lê um arquivo como as opções pedem, e diz na saída de erros o que pulou ou presumiu.
    pub fn ler(&self, caminho: &Path) -> Result<Vec<Camada>, ErroDeLeitura> {
        let legenda = self.legenda.clone().unwrap_or_default();
        let mut avisos = Vec::new();
        let camadas =
            ler_arquivo(caminho, |texto| analisar(texto, self.vazio, &legenda, &mut avisos))?;
        avisos.iter().for_each(|aviso| avisar(format!("aviso: {}: {aviso}", caminho.display())));
        Ok(camadas)
    }
}

/// Lê um arquivo, e diz na saída de erros o que pulou ou presumiu. Veja [`analisar_camadas`].
pub fn ler_camadas(caminho: &Path, vazio: Option<IdTile>) -> Result<Vec<Camada>, ErroDeLeitura> {
    OpcoesDeTilemap { mapa: None, vazio, legenda: None }.ler(caminho)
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
    analisar(texto, vazio, &Legenda::default(), &mut Vec::new())
}

fn analisar(
    texto: &str,
    vazio: Option<IdTile>,
    legenda: &Legenda,
    avisos: &mut Vec<String>,
) -> Result<Vec<Camada>, ErroDeLeitura> {
    let inicio = texto.trim_start();
    // Uma lista de C também abre com uma chave, mas não tem `"nome":`.
    let eh_json = inicio
        .strip_prefix('{')
        .is_some_and(|resto| resto.trim_start().starts_with('"') && resto.contains(':'));
    let eh_xml = ["<?xml", "<map", "<!", "<tileset"].iter().any(|marca| inicio.starts_with(marca));
    if !eh_json && !eh_xml {
        // Um mapa do Tiled com um comentário no começo passa por grade. Quem o explica é o leitor
        // do Tiled.
        let tem = |marca| texto.contains(marca);
        match celulas::analisar(texto, vazio, legenda, avisos) {
            Err(_) if tem("<map ") || (tem("\"layers\"") && tem("\"tilelayer\"")) => {}
            grade => return Ok(vec![Camada::new(grade?)]),
        }
    }
    #[cfg(feature = "tiled")]
    return tiled::analisar(texto, vazio.unwrap_or(0), avisos);
    #[cfg(not(feature = "tiled"))]
    Err(ErroDeLeitura::new("para ler mapas do Tiled, compile com a feature \"tiled\""))
}
