//! Tudo o que aparece no voo. O `voo.rs` muda este estado; a cena só o lê.

use cap12_mapa::{Retangulo, Tamanho};

use super::efeitos::Efeitos;
use super::paisagem::Fundo;
use crate::leitura::Camada;
use crate::{Camera, Ponto, TileMap};

/// O tamanho da zona morta, quando ela está ligada.
pub(super) const ZONA: Tamanho = Tamanho::new(20, 6);

pub(super) struct Estado {
    pub fundos: Vec<Fundo>,
    /// Ao menos uma, todas do mesmo tamanho.
    pub camadas: Vec<Camada>,
    pub camera: Camera,
    pub planador: Ponto,
    pub efeitos: Efeitos,
    pub de_longe: bool,
}

/// Uma camada de tiles, com os efeitos já aplicados.
pub(super) struct CamadaNaTela<'a> {
    pub mapa: &'a TileMap,
    /// Com parallax, cada camada é vista de um lugar diferente.
    pub camera: Camera,
    /// Os tiles que o desenho percorre: sem culling, todos.
    pub faixa: Retangulo,
}

impl Estado {
    /// A primeira camada, que dá o tamanho do mundo.
    pub fn mapa(&self) -> &TileMap {
        &self.camadas[0].mapa
    }

    /// As camadas visíveis, do fundo para a frente.
    pub fn camadas_na_tela(&self) -> impl Iterator<Item = CamadaNaTela<'_>> {
        let Efeitos { parallax, culling, .. } = self.efeitos;
        self.camadas.iter().filter(|camada| camada.visivel).map(move |camada| {
            let fator = if parallax { camada.parallax } else { Ponto::new(1.0, 1.0) };
            let mapa = &camada.mapa;
            let camera = camera_da_camada(&self.camera, fator);
            let faixa = if culling { mapa.faixa_visivel(&camera) } else { mapa.tamanho().area() };
            CamadaNaTela { mapa, camera, faixa }
        })
    }
}

/// Só o que a câmera andou para dentro do mundo é multiplicado pelo fator, e não a margem.
fn camera_da_camada(camera: &Camera, fator: Ponto) -> Camera {
    let eixo = |posicao: f64, fator: f64| posicao + posicao.max(0.0) * (fator - 1.0);
    let mut camera = camera.clone();
    camera.posicao = Ponto::new(eixo(camera.posicao.x, fator.x), eixo(camera.posicao.y, fator.y));
    camera
}
