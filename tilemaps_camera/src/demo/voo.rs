//! O voo. O terminal não avisa quando uma tecla é solta, então cada tecla escolhe um rumo, e o
//! planador o mantém.

use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use cap12_mapa::{Direcao, Pos, Sorte, Tamanho, TelaAscii};

use super::cena::{self, linhas_do_rodape};
use super::efeitos::Efeitos;
use super::estado::{Estado, ZONA};
use super::paisagem::{self, Fundo};
use crate::leitura::Camada;
use crate::{Camera, Ponto, TileMap, ZonaMorta};

const TILE: Tamanho = Tamanho::new(2, 1);
/// Em casas por segundo. Uma linha tem a altura de duas colunas.
const VELOCIDADE: Ponto = Ponto::new(24.0, 10.0);
/// Depois de uma pausa longa, o planador não deve aparecer do outro lado do mundo.
const DT_MAXIMO: f64 = 0.25;
const ZOOMS: [f64; 6] = [0.25, 0.5, 1.0, 1.5, 2.0, 4.0];

type Diretor = Box<dyn FnMut(&mut Camera, Ponto, f64)>;
type Sobreposicao = Box<dyn Fn(&mut TelaAscii, &TileMap, &Camera)>;

/// A demonstração do capítulo, sobre as camadas dadas ou, sem nenhuma, sobre uma paisagem gerada.
pub fn demonstracao(camadas: Option<Vec<Camada>>, semente: u64) -> Voo {
    if let Some(camadas) = camadas.filter(|camadas| !camadas.is_empty()) {
        let altura = (camadas[0].mapa.tamanho().altura / 2).min(10);
        return Voo::new(Vec::new(), camadas, altura);
    }
    let mut sorte = Sorte::new(semente);
    let fundos = paisagem::fundos(&mut sorte);
    Voo::new(fundos, vec![Camada::new(paisagem::terreno(&mut sorte))], paisagem::LINHA_DO_VOO)
}

/// Um planador, e a câmera atrás dele. Vem de [`demonstracao`].
pub struct Voo {
    estado: Estado,
    sobreposicao: Option<Sobreposicao>,
    diretor: Option<Diretor>,
    rumo: Option<Direcao>,
}

impl Voo {
    fn new(fundos: Vec<Fundo>, camadas: Vec<Camada>, linha: i32) -> Self {
        let alargar = |camada: Camada| Camada { mapa: camada.mapa.com_tiles_de(TILE), ..camada };
        let camadas: Vec<Camada> = camadas.into_iter().map(alargar).collect();
        let coluna = (camadas[0].mapa.tamanho_do_mundo().largura / 2).min(40);
        let estado = Estado {
            fundos,
            camadas,
            camera: Camera::new(Tamanho::default()),
            planador: Pos::new(coluna, linha).into(),
            efeitos: Efeitos::INICIAIS,
            de_longe: false,
        };
        Self { estado, sobreposicao: None, diretor: None, rumo: Some(Direcao::Leste) }
    }

    /// Entrega a câmera a `diretor`, que a cada quadro a recebe com a posição do planador e o `dt`.
    pub fn com_diretor(self, diretor: impl FnMut(&mut Camera, Ponto, f64) + 'static) -> Self {
        Self { diretor: Some(Box::new(diretor)), ..self }
    }

    /// Chama `desenhar` por cima de cada quadro, menos na vista de longe.
    pub fn com_sobreposicao(
        self,
        desenhar: impl Fn(&mut TelaAscii, &TileMap, &Camera) + 'static,
    ) -> Self {
        Self { sobreposicao: Some(Box::new(desenhar)), ..self }
    }

    fn ajustar_camera(&mut self) {
        let zona = ZonaMorta::new(ZONA.largura.into(), ZONA.altura.into());
        let Efeitos { zona_morta, limites, .. } = self.estado.efeitos;
        self.estado.camera.zona_morta = if zona_morta { Some(zona) } else { None };
        let mundo = self.estado.mapa().tamanho_do_mundo();
        self.estado.camera.limites = if limites { Some(mundo) } else { None };
    }

    fn mudar_zoom(&mut self, passo: isize) {
        let camera = &mut self.estado.camera;
        let atual = ZOOMS.iter().position(|&zoom| zoom == camera.zoom()).unwrap_or(0);
        camera.definir_zoom(ZOOMS[atual.saturating_add_signed(passo).min(ZOOMS.len() - 1)]);
        camera.centralizar(self.estado.planador);
    }

    /// Na borda do mundo, o planador dá meia-volta se ia de lado, e para se subia ou descia.
    fn planar(&mut self, dt: f64) {
        let Some(rumo) = self.rumo else { return };
        let passo = Ponto::from(rumo.deslocamento());
        let mundo = self.estado.mapa().tamanho_do_mundo();
        let livre =
            self.estado.planador + Ponto::new(passo.x * VELOCIDADE.x, passo.y * VELOCIDADE.y) * dt;
        let dentro = |valor: f64, lado: i32| valor.min(f64::from(lado - 1)).max(0.0);
        self.estado.planador =
            Ponto::new(dentro(livre.x, mundo.largura), dentro(livre.y, mundo.altura));
        if self.estado.planador != livre {
            self.rumo = if passo.y == 0.0 { Some(rumo.oposta()) } else { None };
        }
    }
}

impl Aplicativo for Voo {
    fn desenhar(&self, tela: &mut TelaAscii) {
        cena::desenhar(&self.estado, tela, |tela| {
            if let Some(sobrepor) = &self.sobreposicao {
                sobrepor(tela, self.estado.mapa(), &self.estado.camera);
            }
        });
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match (tecla.atalho(), tecla.letra()) {
            (Some(Atalho::Mover(direcao)), _) => self.rumo = Some(direcao),
            (Some(Atalho::Esperar), _) => {}
            (_, Some(' ' | 'p')) => self.rumo = None,
            (_, Some(numero @ '1'..='5')) => self.estado.efeitos.alternar(numero),
            (_, Some('v')) => self.estado.de_longe = !self.estado.de_longe,
            (_, Some('t')) => self.estado.camera.tremer(3.0, 0.6),
            (_, Some('+' | '=')) => self.mudar_zoom(1),
            (_, Some('-')) => self.mudar_zoom(-1),
            _ => return Resposta::Ignorada,
        }
        self.ajustar_camera();
        Resposta::Aceita
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.estado.camera.vista =
            Tamanho::new(tamanho.largura, tamanho.altura - linhas_do_rodape(tamanho.largura));
        self.ajustar_camera();
        self.estado.camera.centralizar(self.estado.planador);
    }

    fn animando(&self) -> bool {
        true
    }

    fn avancar(&mut self, dt: f64) {
        let dt = dt.min(DT_MAXIMO);
        self.planar(dt);
        let Estado { camera, planador, efeitos, .. } = &mut self.estado;
        camera.atualizar_tremor(dt);

        match &mut self.diretor {
            Some(diretor) => diretor(camera, *planador, dt),
            None if efeitos.suave => camera.seguir(*planador, dt),
            None => camera.enquadrar(*planador),
        }
    }
}

impl Demo for Voo {
    fn titulo(&self) -> String {
        format!("Tilemaps e câmera │ mapa de {} tiles", self.estado.mapa().tamanho())
    }

    fn explicacao(&self) -> String {
        "O @ plana sozinho: cada tecla só muda o rumo. Desligue um efeito por vez e veja o que \
         ele fazia. Sem parallax, o fundo gruda no chão. Sem o seguimento suave, a câmera dá \
         trancos. Com a zona morta, ela só anda quando o @ sai do retângulo. Sem limites, mostra \
         o nada além do mundo. Sem culling, a imagem é a mesma, mas todos os tiles são \
         percorridos. De longe, a tela vira um retângulo sobre o mapa, e dá para ver quais tiles \
         são desenhados e quais são ignorados."
            .into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        vec![
            ("wasd", "rumo"),
            ("p", "para"),
            ("v", "de longe"),
            ("t", "treme"),
            ("+", "amplia"),
            ("-", "reduz"),
            ("1", "parallax"),
            ("2", "suave"),
            ("3", "zona morta"),
            ("4", "limites"),
            ("5", "culling"),
            (".", "espera"),
        ]
    }
}
