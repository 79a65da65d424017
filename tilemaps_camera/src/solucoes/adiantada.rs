//! Desafio T.2: uma câmera que olha adiante.

use crate::{Camera, Ponto};

/// Conduz uma [`Camera`] para a frente do alvo.
#[derive(Clone, Debug)]
pub struct CameraAdiantada {
    avanco: f64,
    anterior: Option<Ponto>,
    /// Do alvo até o ponto mirado.
    desvio: Ponto,
}

impl CameraAdiantada {
    /// Mira `avanco` unidades à frente.
    pub fn new(avanco: f64) -> Self {
        Self { avanco, anterior: None, desvio: Ponto::default() }
    }

    /// Move a câmera, num quadro de `dt` segundos.
    pub fn atualizar(&mut self, camera: &mut Camera, alvo: Ponto, dt: f64) {
        if let Some(anterior) = self.anterior.replace(alvo).filter(|&anterior| anterior != alvo) {
            let passo = alvo - anterior;
            self.desvio = passo * (self.avanco / passo.x.hypot(passo.y));
        }
        camera.seguir(alvo + self.desvio, dt);
    }
}
