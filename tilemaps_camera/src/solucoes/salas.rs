//! Desafio T.4: uma câmera que vai de sala em sala.

use crate::{Camera, Ponto};

/// Conduz uma [`Camera`] de uma sala à outra.
#[derive(Clone, Debug)]
pub struct CameraPorSalas {
    duracao: f64,
    /// O último deslize, que pode já ter acabado; `None` antes do primeiro quadro.
    deslize: Option<Deslize>,
}

#[derive(Clone, Copy, Debug)]
struct Deslize {
    de: Ponto,
    para: Ponto,
    fracao: f64,
}

impl CameraPorSalas {
    /// Cada deslize leva `duracao` segundos.
    pub fn new(duracao: f64) -> Self {
        Self { duracao, deslize: None }
    }

    /// Move a câmera, num quadro de `dt` segundos.
    pub fn atualizar(&mut self, camera: &mut Camera, alvo: Ponto, dt: f64) {
        let sala = camera.alcance();
        // Em que sala o alvo está. `div_euclid` arredonda para baixo também nos números negativos.
        let coluna = alvo.x.div_euclid(sala.x);
        let linha = alvo.y.div_euclid(sala.y);
        let canto = Ponto::new(coluna * sala.x, linha * sala.y);

        // No primeiro quadro, a câmera já começa na sala do alvo, com o deslize terminado.
        let deslize = self.deslize.get_or_insert(Deslize { de: canto, para: canto, fracao: 1.0 });
        if deslize.para != canto {
            *deslize = Deslize { de: camera.posicao, para: canto, fracao: 0.0 };
        }
        deslize.fracao = (deslize.fracao + dt / self.duracao).min(1.0);
        let Deslize { de, para, fracao } = *deslize;
        camera.posicao = de + (para - de) * fracao;
    }
}
