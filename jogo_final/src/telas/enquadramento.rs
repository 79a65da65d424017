//! A câmera do jogo: segue o herói com uma zona morta, e treme com os golpes pesados.

use cap12_mapa::{Pos, Tamanho};
use tilemaps_camera::{Camera, Ponto, ZonaMorta};

use crate::regras::{Algoritmos, Evento, Observador};

/// Um golpe é pesado se leva esta parte da vida cheia.
const PORCENTO_DO_GOLPE_PESADO: i32 = 15;
/// A zona morta acaba a estas colunas e linhas da borda, para que a luz da tocha caiba na tela.
const FOLGA: Tamanho = Tamanho::new(16, 7);

pub struct Enquadramento {
    camera: Camera,
    zona: Tamanho,
    algoritmos: Algoritmos,
}

impl Enquadramento {
    pub fn new(vista: Tamanho, mapa: Tamanho, foco: Pos, algoritmos: Algoritmos) -> Self {
        let largura = (vista.largura - 2 * FOLGA.largura).max(0);
        let altura = (vista.altura - 2 * FOLGA.altura).max(0);
        let zona = Tamanho::new(largura, altura);
        let mut camera = Camera::new(vista);
        camera.limites = Some(mapa);
        camera.zona_morta = Some(ZonaMorta::new(zona.largura.into(), zona.altura.into()));
        camera.centralizar(foco.into());
        Self { camera, zona, algoritmos }
    }

    pub fn seguir(&mut self, foco: Pos) {
        match self.algoritmos.camera {
            Some(seguir) => self.camera.posicao = seguir(&self.camera, self.zona, foco.into()),
            None => self.camera.enquadrar(foco.into()),
        }
    }

    /// A casa do mapa que fica no canto da tela.
    pub fn canto(&self) -> Pos {
        Pos::default() - self.camera.mundo_para_tela(Ponto::default())
    }

    pub fn esta_tremendo(&self) -> bool {
        self.camera.esta_tremendo()
    }

    pub fn avancar(&mut self, dt: f64) {
        self.camera.atualizar_tremor(dt);
    }
}

impl Observador for Enquadramento {
    fn observar(&mut self, evento: &Evento) {
        match *evento {
            Evento::Explodiu(_) | Evento::Errou { .. } => self.camera.tremer(2.0, 0.3),
            Evento::Sofreu { dano, hp_max, .. }
                if dano * 100 >= hp_max * PORCENTO_DO_GOLPE_PESADO =>
            {
                self.camera.tremer(1.2, 0.2)
            }
            _ => {}
        }
    }
}
