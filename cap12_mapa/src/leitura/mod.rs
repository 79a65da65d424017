//! Mapas que vêm de arquivos. Um arquivo comum dá o mesmo resultado que um impecável; um ambíguo dá
//! um erro com linha, coluna e conserto.

mod arquivo;
mod erro;
mod inicio;
mod legenda;
mod mapa_de_texto;
mod moving_ai;

use std::path::Path;

pub use arquivo::{decodificar, em_texto, ler_arquivo};
pub use erro::{ErroDeLeitura, Lugar};
pub use legenda::Legenda;

use crate::Planta;
use crate::cli::avisar;

/// Lê um arquivo de mapa, e diz na saída de erros o que pulou ou estranhou nele.
pub fn ler_planta(caminho: &Path, legenda: &Legenda) -> Result<Planta, ErroDeLeitura> {
    let mut avisos = Vec::new();
    let planta = ler_arquivo(caminho, |texto| analisar(texto, legenda, &mut avisos))?;
    avisos.iter().for_each(|aviso| avisar(format!("aviso: {}: {aviso}", caminho.display())));
    Ok(planta)
}

/// Lê um mapa de texto ou, se houver o cabeçalho dele, um mapa Moving AI.
pub fn analisar_planta(texto: &str, legenda: &Legenda) -> Result<Planta, ErroDeLeitura> {
    analisar(texto, legenda, &mut Vec::new())
}

impl Planta {
    /// Lê um mapa desenhado em texto, ou no formato Moving AI.
    pub fn de_texto(texto: &str) -> Result<Self, ErroDeLeitura> {
        Self::com_marcas(texto, Vec::new())
    }

    /// Como [`de_texto`](Self::de_texto), aceitando estes glifos como [marcas](Self::marcas).
    #[doc(hidden)]
    pub fn com_marcas(texto: &str, marcas: Vec<char>) -> Result<Self, ErroDeLeitura> {
        let conhecidos = String::from_iter(marcas.iter().flat_map(|&marca| [' ', marca]));
        // Quem escreve um desenho dentro do programa não tem como passar uma `--legenda`.
        analisar_planta(texto, &Legenda::default().com_marcas(marcas)).map_err(|erro| {
            erro.trocar_conselho(
                "--legenda",
                format!(
                    "um desenho só tem # . + > < = @{conhecidos} e maiúsculas, e o chão é o ponto; num \
                     jogo, outro glifo é o de um terreno da receita, e vale em `PlanoDeAndar::desenho`"
                ),
            )
        })
    }
}

fn analisar(
    texto: &str,
    legenda: &Legenda,
    avisos: &mut Vec<String>,
) -> Result<Planta, ErroDeLeitura> {
    if moving_ai::tem_cabecalho(texto) {
        return moving_ai::analisar(texto, legenda);
    }
    mapa_de_texto::analisar(texto, legenda, avisos).map_err(|erro| {
        if !["<map ", "<map>", "\"tilelayer\""].iter().any(|marca| texto.contains(marca)) {
            return erro;
        }
        ErroDeLeitura::new(
            "isto é um mapa do Tiled, e não de masmorra; abra-o com o programa tilemaps_camera",
        )
    })
}
