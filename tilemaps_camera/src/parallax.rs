//! Parallax: o que está longe passa mais devagar.

use cap12_mapa::{Estilo, Pos, TelaAscii};

use crate::ponto::piso;

/// Um desenho de fundo que se repete sem fim na horizontal.
///
/// ```
/// use cap12_mapa::{Cor, Tamanho, TelaAscii};
/// use tilemaps_camera::CamadaParallax;
///
/// let estrelas = CamadaParallax::new(0.5, "*..");
/// let mut tela = TelaAscii::new(Tamanho::new(7, 1));
/// estrelas.desenhar(&mut tela, 2.0, 0, Cor::Padrao); // a câmera andou 2; as estrelas, 1
/// assert_eq!(tela.to_string(), "..*..*.\n");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[doc(alias = "ParallaxLayer")]
pub struct CamadaParallax {
    fator: f64,
    linhas: Vec<Vec<char>>,
}

impl CamadaParallax {
    /// Com `fator` 0 a camada fica parada; com 1, anda com o mundo. No desenho, o espaço é
    /// transparente, e a linha mais comprida dá o período da repetição.
    pub fn new(fator: f64, desenho: &str) -> Self {
        Self { fator, linhas: desenho.lines().map(|linha| linha.chars().collect()).collect() }
    }

    /// Que fração do movimento da câmera a camada acompanha.
    #[doc(alias = "factor")]
    pub fn fator(&self) -> f64 {
        self.fator
    }

    /// Quanto a camada andou, com a câmera em `camera_x`.
    pub fn deslocamento(&self, camera_x: f64) -> i32 {
        piso(camera_x * self.fator)
    }

    /// Cobre a largura da tela, com o alto do desenho na linha `topo`.
    #[doc(alias = "draw")]
    pub fn desenhar(
        &self,
        tela: &mut TelaAscii,
        camera_x: f64,
        topo: i32,
        estilo: impl Into<Estilo>,
    ) {
        let estilo = estilo.into();
        let deslocamento = self.deslocamento(camera_x);
        let periodo = self.linhas.iter().map(Vec::len).max().unwrap_or(0).max(1) as i32;
        for (y, linha) in (topo..).zip(&self.linhas) {
            for x in 0..tela.tamanho().largura {
                // Cada casa da tela pergunta ao desenho o que mostrar, e por isso não há emenda.
                let coluna = (x + deslocamento).rem_euclid(periodo) as usize;
                if let Some(&glifo) = linha.get(coluna).filter(|&&glifo| glifo != ' ') {
                    tela.desenhar_char(Pos::new(x, y), glifo, estilo);
                }
            }
        }
    }
}
