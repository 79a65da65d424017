//! A câmera: converte entre mundo e tela, e segue alguém.

use cap12_mapa::{Pos, Tamanho};

use crate::tremor::Tremor;
use crate::{Ponto, ZonaMorta};

/// Quanto maior, mais depressa a câmera alcança o alvo.
const RIGIDEZ: f64 = 6.0;

/// Uma janela para o mundo.
///
/// ```
/// use cap12_mapa::{Pos, Tamanho};
/// use tilemaps_camera::{Camera, Ponto};
///
/// let mut camera = Camera::new(Tamanho::new(80, 24));
/// camera.definir_zoom(2.0);
/// camera.centralizar(Ponto::new(100.0, 50.0));
/// assert_eq!(camera.mundo_para_tela(Ponto::new(101.0, 50.0)), Pos::new(42, 12));
/// assert_eq!(camera.tela_para_mundo(Pos::new(42, 12)), Ponto::new(101.0, 50.0));
/// ```
#[derive(Clone, Debug)]
pub struct Camera {
    /// O ponto do mundo que aparece no canto superior esquerdo.
    pub posicao: Ponto,
    /// O tamanho da tela.
    pub vista: Tamanho,
    /// O tamanho do mundo, de que a câmera não sai; `None` a deixa livre.
    pub limites: Option<Tamanho>,
    /// Onde o alvo anda sem arrastar a câmera. Com `None`, a câmera mantém o alvo no centro.
    pub zona_morta: Option<ZonaMorta>,
    zoom: f64,
    tremor: Tremor,
}

impl Camera {
    /// O menor zoom.
    pub const ZOOM_MINIMO: f64 = 0.125;
    /// O maior zoom.
    pub const ZOOM_MAXIMO: f64 = 16.0;
    /// A força que os slides dão a [`tremer`](Self::tremer), quando não se diz outra.
    pub const FORCA_DO_TREMOR: f64 = 8.0;
    /// E a duração, em segundos.
    pub const DURACAO_DO_TREMOR: f64 = 0.4;

    /// Uma câmera na origem, sem zoom, sem limites e sem zona morta.
    pub fn new(vista: Tamanho) -> Self {
        Self {
            posicao: Ponto::default(),
            vista,
            limites: None,
            zona_morta: None,
            zoom: 1.0,
            tremor: Tremor::new(),
        }
    }

    /// Quantas casas da tela valem uma unidade do mundo.
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// Muda o zoom, sem mexer na [`posicao`](Self::posicao). Fora da faixa, vale o extremo mais
    /// próximo; NaN é ignorado.
    pub fn definir_zoom(&mut self, zoom: f64) {
        if !zoom.is_nan() {
            self.zoom = zoom.clamp(Self::ZOOM_MINIMO, Self::ZOOM_MAXIMO);
        }
    }

    /// Quanto do mundo cabe na tela, em cada eixo.
    pub fn alcance(&self) -> Ponto {
        Ponto::new(
            f64::from(self.vista.largura) / self.zoom,
            f64::from(self.vista.altura) / self.zoom,
        )
    }

    /// O ponto do mundo que aparece no meio da tela.
    pub fn centro(&self) -> Ponto {
        self.posicao + self.alcance() * 0.5
    }

    /// A casa da tela em que um ponto do mundo aparece.
    #[doc(alias = "world_to_screen")]
    pub fn mundo_para_tela(&self, ponto: Ponto) -> Pos {
        let desde_o_canto = ponto - self.posicao;
        // Sem zoom e sem tremor, o zoom vale 1 e o abalo, 0: sobra só arredondar para baixo.
        (desde_o_canto * self.zoom + self.abalo()).casa()
    }

    /// O ponto do mundo que aparece no canto de uma casa da tela.
    #[doc(alias = "screen_to_world")]
    pub fn tela_para_mundo(&self, casa: Pos) -> Ponto {
        let sem_tremor = Ponto::from(casa) - self.abalo();
        self.posicao + Ponto::new(sem_tremor.x / self.zoom, sem_tremor.y / self.zoom)
    }

    /// Aproxima-se do alvo durante `dt` segundos.
    ///
    /// A câmera anda só uma fração do que falta, `1 − e^(−6·dt)`. Como essa fração fica entre 0 e
    /// 1, ela nunca passa do alvo; e dois quadros curtos a levam tão longe quanto um longo.
    #[doc(alias = "follow")]
    pub fn seguir(&mut self, alvo: Ponto, dt: f64) {
        self.aproximar(alvo, 1.0 - (-RIGIDEZ * dt.max(0.0)).exp());
    }

    /// Como [`seguir`](Self::seguir), mas chega de uma vez.
    pub fn enquadrar(&mut self, alvo: Ponto) {
        self.aproximar(alvo, 1.0);
    }

    /// Põe o alvo no centro de uma vez, ignorando a zona morta, mas não os limites.
    pub fn centralizar(&mut self, alvo: Ponto) {
        let zona = self.zona_morta.take();
        self.enquadrar(alvo);
        self.zona_morta = zona;
    }

    /// Começa um tremor de até `forca` casas, que se extingue em `duracao` segundos.
    #[doc(alias = "shake")]
    pub fn tremer(&mut self, forca: f64, duracao: f64) {
        self.tremor.comecar(forca, duracao);
    }

    /// Avança o tremor em `dt` segundos.
    #[doc(alias = "update_shake")]
    pub fn atualizar_tremor(&mut self, dt: f64) {
        self.tremor.avancar(dt);
    }

    /// Se o tremor ainda dura.
    pub fn esta_tremendo(&self) -> bool {
        self.tremor.esta_ativo()
    }

    /// Quanto o tremor desloca a imagem agora, em casas da tela.
    pub fn abalo(&self) -> Ponto {
        self.tremor.abalo()
    }

    fn aproximar(&mut self, alvo: Ponto, fracao: f64) {
        if !alvo.eh_finito() {
            return;
        }
        let falta = self.zona_morta.unwrap_or_default().excesso(self.centro(), alvo, self.zoom);
        self.posicao = self.posicao + falta * fracao;
        if let Some(mundo) = self.limites {
            let alcance = self.alcance();
            self.posicao.x = limitar(self.posicao.x, f64::from(mundo.largura) - alcance.x);
            self.posicao.y = limitar(self.posicao.y, f64::from(mundo.altura) - alcance.y);
        }
    }
}

/// Prende a câmera ao mundo, num eixo. `sobra` é o tamanho do mundo menos o da vista. Se ela é
/// negativa, o mundo inteiro cabe na tela, e fica no meio dela.
fn limitar(posicao: f64, sobra: f64) -> f64 {
    if sobra < 0.0 { sobra / 2.0 } else { posicao.clamp(0.0, sobra) }
}
