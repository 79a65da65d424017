//! As situações em que a câmera do leitor é conferida, e a resposta da biblioteca para cada uma.

use std::fmt;

use cap12_mapa::{Sorte, Tamanho};
use tilemaps_camera::{self as biblioteca, Ponto, ZonaMorta};
use tutor::Cenario;

use super::Camera;

/// Uma câmera, e o que se passa aos métodos dela.
pub struct Situacao {
    pub camera: Camera,
    pub ponto: Ponto,
    pub dt: f64,
    pub tile: Tamanho,
    /// Quantas colunas e linhas de tiles.
    pub grade: Tamanho,
    /// Cada passo só imprime os números de que precisa.
    passo: u32,
}

impl Cenario for Situacao {}

impl fmt::Display for Situacao {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Camera { posicao, vista, mundo, zona } = self.camera;
        write!(f, "posição {}, vista de {vista}", escrever(posicao))?;
        let (ponto, dt) = (escrever(self.ponto), decimal(self.dt));
        match self.passo {
            1 => Ok(()),
            2 => write!(f, ",\nmapa de {} tiles, cada um de {}", self.grade, self.tile),
            3 => write!(f, ",\nmundo de {mundo}"),
            4 => write!(f, ",\nmundo de {mundo}, alvo em {ponto}, dt de {dt} s"),
            _ => write!(f, ",\nmundo de {mundo}, zona de {zona}, alvo em {ponto}, dt de {dt} s"),
        }
    }
}

fn decimal(numero: f64) -> String {
    // Somar zero tira o sinal de um −0.
    ((numero * 1e6).round() / 1e6 + 0.0).to_string().replace('.', ",")
}

/// Como a vírgula é dos decimais, os eixos se separam por ponto e vírgula.
pub fn escrever(ponto: Ponto) -> String {
    format!("({}; {})", decimal(ponto.x), decimal(ponto.y))
}

/// Sempre as mesmas, com números cada vez maiores. As frações são quartos, que o `f64` guarda sem
/// erro. A câmera e o ponto caem tanto dentro quanto fora do mundo.
pub fn situacoes(passo: u32) -> impl Iterator<Item = Situacao> {
    let mut sorte = Sorte::new(passo.into());
    (0..300).map(move |vez| {
        let teto = 5 + vez / 12;
        let mut tamanho = |de, ate| Tamanho::new(sorte.entre(de, ate), sorte.entre(de, ate));
        let (vista, mundo, zona) = (tamanho(2, teto), tamanho(1, 3 * teto), tamanho(0, teto));
        let (tile, grade) = (tamanho(1, 4), tamanho(3, teto.min(20)));
        let mut medida = || f64::from(sorte.entre(-4 * teto, 12 * teto)) / 4.0;
        let (posicao, ponto) = (Ponto::new(medida(), medida()), Ponto::new(medida(), medida()));
        let dt = [0.1, 0.02, 0.25, 0.5, 0.0, 2.0][vez as usize % 6];
        Situacao { camera: Camera { posicao, vista, mundo, zona }, ponto, dt, tile, grade, passo }
    })
}

/// As mesmas, levadas para o meio de um mundo grande, onde os limites não interferem.
pub fn longe_das_bordas(passo: u32) -> impl Iterator<Item = Situacao> {
    situacoes(passo).map(|mut situacao| {
        let desvio = Ponto::new(100.0, 100.0);
        situacao.camera.mundo = Tamanho::new(500, 500);
        situacao.camera.posicao = situacao.camera.posicao + desvio;
        situacao.ponto = situacao.ponto + desvio;
        situacao
    })
}

/// A câmera da biblioteca, no mesmo lugar que a do leitor e só com o que ela já tem neste passo.
pub fn da_biblioteca(camera: &Camera, passo: u32) -> biblioteca::Camera {
    let mut nossa = biblioteca::Camera::new(camera.vista);
    nossa.posicao = camera.posicao;
    nossa.limites = (passo >= 3).then_some(camera.mundo);
    let zona = ZonaMorta::new(camera.zona.largura.into(), camera.zona.altura.into());
    nossa.zona_morta = (passo >= 5).then_some(zona);
    nossa
}
