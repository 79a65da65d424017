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
        // Com o alvo parado, o desvio fica como estava.
        if let Some(anterior) = self.anterior
            && anterior != alvo
        {
            let passo = alvo - anterior;
            // O desvio tem a direção do passo e o comprimento de `avanco`.
            let comprimento = passo.x.hypot(passo.y);
            self.desvio = passo * (self.avanco / comprimento);
        }
        self.anterior = Some(alvo);
        camera.seguir(alvo + self.desvio, dt);
    }
}
