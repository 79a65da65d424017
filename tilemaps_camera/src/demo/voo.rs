//! O voo. O terminal não avisa quando uma tecla é solta, então cada tecla escolhe um rumo, e o
//! planador o mantém.

use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use cap12_mapa::{Cor, Direcao, Pos, Retangulo, Sorte, Tamanho, TelaAscii};

use super::paisagem::{self, Fundo};
use crate::leitura::Camada;
use crate::{Camera, Contagem, Ponto, TileMap, ZonaMorta};

const TILE: Tamanho = Tamanho::new(2, 1);
/// Em casas por segundo. Uma linha tem a altura de duas colunas.
const VELOCIDADE: Ponto = Ponto::new(24.0, 10.0);
/// Depois de uma pausa longa, o planador não deve aparecer do outro lado do mundo.
const DT_MAXIMO: f64 = 0.25;
const ZONA: Tamanho = Tamanho::new(20, 6);
const ZOOMS: [f64; 6] = [0.25, 0.5, 1.0, 1.5, 2.0, 4.0];

/// Cada efeito é ligado e desligado pelo seu número.
#[derive(Clone, Copy)]
enum Efeito {
    Parallax,
    Suave,
    Zona,
    Limites,
    Culling,
}

const EFEITOS: [&str; 5] = ["parallax", "suave", "zona morta", "limites", "culling"];

type Diretor = Box<dyn FnMut(&mut Camera, Ponto, f64)>;
type Sobreposicao = Box<dyn Fn(&mut TelaAscii, &TileMap, &Camera)>;

/// A demonstração do capítulo.
pub struct Voo {
    fundos: Vec<Fundo>,
    /// Ao menos uma, todas do mesmo tamanho.
    camadas: Vec<Camada>,
    camera: Camera,
    planador: Ponto,
    rumo: Option<Direcao>,
    ligados: [bool; EFEITOS.len()],
    diretor: Option<Diretor>,
    sobreposicao: Option<Sobreposicao>,
}

impl Voo {
    /// Um voo sobre estas camadas ou, se não há nenhuma, sobre uma paisagem gerada.
    pub fn new(mut camadas: Vec<Camada>, semente: u64) -> Self {
        let mut fundos = Vec::new();
        if camadas.is_empty() {
            let mut sorte = Sorte::new(semente);
            fundos = paisagem::fundos(&mut sorte);
            camadas.push(Camada::new(paisagem::terreno(&mut sorte)));
        }
        let camadas: Vec<_> = camadas
            .into_iter()
            .map(|camada| Camada { mapa: camada.mapa.com_tiles_de(TILE), ..camada })
            .collect();
        let mundo = camadas[0].mapa.tamanho_do_mundo();
        let planador = Pos::new(
            (mundo.largura / 2).min(40),
            if fundos.is_empty() { (mundo.altura / 2).min(10) } else { 17 },
        )
        .into();
        let (camera, rumo) = (Camera::new(Tamanho::default()), Some(Direcao::Leste));
        Self {
            fundos,
            camadas,
            camera,
            planador,
            rumo,
            ligados: [true, true, false, true, true],
            diretor: None,
            sobreposicao: None,
        }
    }

    /// Entrega a câmera a `diretor`, que a cada quadro a recebe com a posição do planador e o `dt`.
    pub fn com_diretor(self, diretor: impl FnMut(&mut Camera, Ponto, f64) + 'static) -> Self {
        Self { diretor: Some(Box::new(diretor)), ..self }
    }

    /// Chama `desenhar` por cima de cada quadro.
    pub fn com_sobreposicao(
        self,
        desenhar: impl Fn(&mut TelaAscii, &TileMap, &Camera) + 'static,
    ) -> Self {
        Self { sobreposicao: Some(Box::new(desenhar)), ..self }
    }

    fn ligado(&self, efeito: Efeito) -> bool {
        self.ligados[efeito as usize]
    }

    fn ajustar_camera(&mut self) {
        self.camera.limites =
            self.ligado(Efeito::Limites).then(|| self.camadas[0].mapa.tamanho_do_mundo());
        self.camera.zona_morta = self
            .ligado(Efeito::Zona)
            .then(|| ZonaMorta::new(ZONA.largura.into(), ZONA.altura.into()));
    }

    fn mudar_zoom(&mut self, passo: isize) {
        let atual = ZOOMS.iter().position(|&zoom| zoom == self.camera.zoom()).unwrap_or(0);
        self.camera.definir_zoom(ZOOMS[atual.saturating_add_signed(passo).min(ZOOMS.len() - 1)]);
        self.camera.centralizar(self.planador);
    }

    /// Na borda do mundo, o planador dá meia-volta se ia de lado, e para se subia ou descia.
    fn planar(&mut self, dt: f64) {
        let Some(rumo) = self.rumo else { return };
        let (passo, mundo) =
            (Ponto::from(rumo.deslocamento()), self.camadas[0].mapa.tamanho_do_mundo());
        let livre = Ponto::new(
            self.planador.x + passo.x * VELOCIDADE.x * dt,
            self.planador.y + passo.y * VELOCIDADE.y * dt,
        );
        let dentro = |valor: f64, lado: i32| valor.min(f64::from(lado - 1)).max(0.0);
        self.planador = Ponto::new(dentro(livre.x, mundo.largura), dentro(livre.y, mundo.altura));
        if self.planador != livre {
            self.rumo = (passo.y == 0.0).then(|| rumo.oposta());
        }
    }

    fn desenhar_cena(&self, tela: &mut TelaAscii) -> Contagem {
        let parallax = self.ligado(Efeito::Parallax);
        let camera = &self.camera;
        // O fundo se apoia no pé da tela ou, se ele aparece, no pé do mundo.
        let pe_do_mundo = Pos::new(0, self.camadas[0].mapa.tamanho_do_mundo().altura);
        let base = tela.tamanho().altura.min(camera.mundo_para_tela(pe_do_mundo.into()).y);
        let camera_x = camera.posicao.x * camera.zoom() - camera.abalo().x;
        for Fundo { camada, altura, cor } in &self.fundos {
            // Sem parallax, toda camada anda tanto quanto o mundo.
            camada.desenhar(
                tela,
                if parallax { camera_x } else { camera_x / camada.fator() },
                base - altura,
                *cor,
            );
        }

        let mut total = Contagem::default();
        for Camada { mapa, parallax: fator, .. } in
            self.camadas.iter().filter(|camada| camada.visivel)
        {
            let mut camera = camera.clone();
            if parallax {
                // Só o que a câmera andou para dentro do mundo é multiplicado, e não a margem.
                let eixo = |posicao: f64, fator: f64| posicao + posicao.max(0.0) * (fator - 1.0);
                camera.posicao =
                    Ponto::new(eixo(camera.posicao.x, fator.x), eixo(camera.posicao.y, fator.y));
            }
            let faixa = if self.ligado(Efeito::Culling) {
                mapa.faixa_visivel(&camera)
            } else {
                mapa.tamanho().area()
            };
            let contagem = mapa.desenhar_faixa(faixa, tela, &camera, paisagem::aparencia);
            total.desenhados += contagem.desenhados;
            total.ignorados += contagem.ignorados;
        }

        if self.ligado(Efeito::Zona) {
            let (meio, x, y) = (tela.area().centro(), ZONA.largura / 2 + 1, ZONA.altura / 2 + 1);
            for (canto, glifo) in [((-x, -y), '╭'), ((x, -y), '╮'), ((-x, y), '╰'), ((x, y), '╯')]
            {
                tela.desenhar_char(meio + canto.into(), glifo, Cor::Magenta.invertido());
            }
        }
        tela.desenhar_char(camera.mundo_para_tela(self.planador), '@', Cor::Padrao.invertido());
        if let Some(desenhar) = &self.sobreposicao {
            desenhar(tela, &self.camadas[0].mapa, camera);
        }
        total
    }
}

impl Aplicativo for Voo {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let mut contagem = Contagem::default();
        tela.painel(self.camera.vista.area(), |tela| contagem = self.desenhar_cena(tela));

        let Tamanho { largura, altura } = tela.tamanho();
        tela.painel(Retangulo::new(0, altura - 2, largura, 2), |tela| {
            let mut pos = Pos::new(0, 0);
            for (numero, (nome, ligado)) in (1..).zip(EFEITOS.iter().zip(self.ligados)) {
                let (marca, cor) = if ligado { ('x', Cor::Verde) } else { (' ', Cor::Cinza) };
                pos = tela.desenhar_string(pos, &format!("{numero}[{marca}]{nome} "), cor);
            }
            let Contagem { desenhados, ignorados } = contagem;
            let (canto, zoom) = (self.camera.posicao.casa(), self.camera.zoom());
            tela.paragrafo(1, &format!("Tiles: {desenhados} desenhados, {ignorados} ignorados │ câmera {canto} │ zoom {zoom}"), Cor::Padrao);
        });
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match (tecla.atalho(), tecla.letra()) {
            (Some(Atalho::Mover(direcao)), _) => self.rumo = Some(direcao),
            (Some(Atalho::Esperar), _) => {}
            (_, Some(' ' | 'p')) => self.rumo = None,
            (_, Some(numero @ '1'..='5')) => self.ligados[numero as usize - '1' as usize] ^= true,
            (_, Some('t')) => self.camera.tremer(3.0, 0.6),
            (_, Some('+' | '=')) => self.mudar_zoom(1),
            (_, Some('-')) => self.mudar_zoom(-1),
            _ => return Resposta::Ignorada,
        }
        self.ajustar_camera();
        Resposta::Aceita
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.camera.vista = Tamanho::new(tamanho.largura, tamanho.altura - 2);
        self.ajustar_camera();
        self.camera.centralizar(self.planador);
    }

    fn animando(&self) -> bool {
        true
    }

    fn avancar(&mut self, dt: f64) {
        let dt = dt.min(DT_MAXIMO);
        self.planar(dt);
        self.camera.atualizar_tremor(dt);
        let suave = self.ligado(Efeito::Suave);
        match &mut self.diretor {
            Some(diretor) => diretor(&mut self.camera, self.planador, dt),
            None if suave => self.camera.seguir(self.planador, dt),
            None => self.camera.enquadrar(self.planador),
        }
    }
}

impl Demo for Voo {
    fn titulo(&self) -> String {
        format!("Tilemaps e câmera │ mapa de {} tiles", self.camadas[0].mapa.tamanho())
    }

    fn explicacao(&self) -> String {
        "O @ plana sozinho: cada tecla só muda o rumo. Desligue um efeito por vez e veja o que ele fazia. \
         Sem parallax, o fundo gruda no chão. Sem o seguimento suave, a câmera dá trancos. Com a zona morta, \
         ela só anda quando o @ sai do retângulo. Sem limites, mostra o nada além do mundo. Sem culling, \
         a imagem é a mesma, mas todos os tiles são percorridos."
            .into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        vec![
            ("wasd", "rumo"),
            ("p", "para"),
            ("1-5", "efeitos"),
            ("t", "treme"),
            ("+ -", "zoom"),
            (".", "deixa o tempo passar"),
        ]
    }
}
