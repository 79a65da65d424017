//! A cena de todos os passos: à esquerda, o mundo inteiro; à direita, o que a câmera do leitor
//! mostra dele e o que a da biblioteca mostraria.

use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use cap12_mapa::{Cor, Pos, Retangulo, Sorte, Tamanho, TelaAscii};
use tilemaps_camera::{self as biblioteca, Ponto, TileMap};
use tutor::Cena;

use super::Camera;
use super::situacao::da_biblioteca;

const VISTA: Tamanho = Tamanho::new(24, 8);
const ZONA: Tamanho = Tamanho::new(8, 2);
const TILE: Tamanho = Tamanho::new(4, 2);
/// Em tiles.
const GRADES: [Tamanho; 2] = [Tamanho::new(11, 8), Tamanho::new(4, 2)];
const TERRENOS: [(char, Cor); 4] =
    [('.', Cor::Cinza), ('"', Cor::Verde), ('≈', Cor::Azul), ('^', Cor::Laranja)];
/// Cada coisa é desenhada pelo meio da casa dela, e assim não treme quando a câmera quase parou.
const MEIA_CASA: Ponto = Ponto::new(0.5, 0.5);

struct Passeio {
    passo: u32,
    semente: u64,
    mapa: TileMap,
    heroi: Pos,
    sua: Camera,
    nossa: biblioteca::Camera,
}

pub fn cena(passo: u32, semente: u64) -> Cena {
    tutor::cena(Passeio::new(passo, semente, GRADES[0]))
}

impl Passeio {
    fn new(passo: u32, semente: u64, grade: Tamanho) -> Self {
        let (mut mapa, mut sorte) =
            (TileMap::new(grade, 0).com_tiles_de(TILE), Sorte::new(semente));
        for pos in grade.area().posicoes() {
            mapa.definir_tile(pos, sorte.entre(-2, 3).max(0));
        }
        let mundo = mapa.tamanho_do_mundo();
        let sua = Camera { posicao: Ponto::default(), vista: VISTA, mundo, zona: ZONA };
        let (heroi, nossa) = (mundo.area().centro(), da_biblioteca(&sua, passo));
        let mut passeio = Self { passo, semente, mapa, heroi, sua, nossa };
        passeio.avancar(0.0);
        passeio
    }

    /// O que uma câmera mostra, desenhando só os tiles de `faixa`.
    fn filmar(&self, faixa: Retangulo, para_tela: impl Fn(Ponto) -> Pos) -> TelaAscii {
        let mut tela = TelaAscii::new(VISTA);
        let na_tela = |casa: Pos| para_tela(Ponto::from(casa) + MEIA_CASA);
        for casa in self.sua.mundo.area().posicoes() {
            if let Some((glifo, cor)) = self.terreno(casa, faixa) {
                tela.desenhar_char(na_tela(casa), glifo, cor);
            }
        }
        tela.desenhar_char(na_tela(self.heroi), '@', Cor::Padrao.invertido());
        tela
    }

    fn terreno(&self, casa: Pos, faixa: Retangulo) -> Option<(char, Cor)> {
        let pos = self.mapa.mundo_para_tile(casa.into());
        self.mapa.tile_em(pos).filter(|_| faixa.contem(pos)).map(|tile| TERRENOS[tile as usize])
    }

    fn desenhar_mundo(&self, faixa: Retangulo, tela: &mut TelaAscii) {
        let margem = tela.area().centro() - self.sua.mundo.area().centro();
        for casa in self.sua.mundo.area().posicoes() {
            let (glifo, cor) = self.terreno(casa, faixa).unwrap_or(('░', Cor::Cinza));
            tela.desenhar_char(casa + margem, glifo, cor);
        }
        let canto = (self.sua.tela_para_mundo(Pos::new(0, 0)) + MEIA_CASA).casa() + margem;
        let vista = Retangulo::new(canto.x, canto.y, VISTA.largura, VISTA.altura);
        contornar(tela, vista, Cor::Ciano);
        if self.passo == 5 {
            // O herói ainda está na zona quando pisa na borda dela: daí a casa a mais.
            let Pos { x, y } = vista.centro() - ZONA.area().centro();
            contornar(tela, Retangulo::new(x, y, ZONA.largura + 1, ZONA.altura + 1), Cor::Magenta);
        }
        tela.desenhar_char(self.heroi + margem, '@', Cor::Padrao.invertido());
    }
}

fn contornar(tela: &mut TelaAscii, Retangulo { x, y, largura, altura }: Retangulo, cor: Cor) {
    let traco = "─".repeat(largura as usize);
    tela.desenhar_string(Pos::new(x - 1, y - 1), &format!("╭{traco}╮"), cor.negrito());
    tela.desenhar_string(Pos::new(x - 1, y + altura), &format!("╰{traco}╯"), cor.negrito());
    for linha in y..y + altura {
        tela.desenhar_char(Pos::new(x - 1, linha), '│', cor.negrito());
        tela.desenhar_char(Pos::new(x + largura, linha), '│', cor.negrito());
    }
}

impl Aplicativo for Passeio {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let tudo = self.mapa.tamanho().area();
        let faixa = if self.passo == 2 { self.sua.faixa_visivel(&self.mapa) } else { tudo };
        tela.caixa(Retangulo::new(0, 0, 52, 20), "O mundo, e onde está a sua câmera", |tela| {
            self.desenhar_mundo(faixa, tela);
        });

        let sua = self.filmar(faixa, |ponto| self.sua.mundo_para_tela(ponto));
        let nossa = self.filmar(tudo, |ponto| self.nossa.mundo_para_tela(ponto));
        let veredito = if sua.to_string() == nossa.to_string() { "igual" } else { "DIFERENTE" };
        let titulo = format!("A sua tela: {veredito}");
        for (y, titulo, imagem) in [(0, titulo.as_str(), sua), (10, "A tela esperada", nossa)] {
            tela.caixa(Retangulo::new(52, y, 28, 10), titulo, |tela| *tela = imagem);
        }

        let Ponto { x, y } = self.sua.posicao;
        let mut numeros = format!("posição ({x:.2}; {y:.2})").replace('.', ",");
        if self.passo == 2 {
            numeros +=
                &format!(" │ {} tiles na faixa, de {} │ ░ ignorado", faixa.casas(), tudo.casas());
        }
        tela.desenhar_string(Pos::new(1, 20), &numeros, Cor::Padrao);
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        if let Some(Atalho::Mover(direcao)) = tecla.atalho() {
            // Com saltos, dá tempo de ver a câmera correr atrás.
            for _ in 0..if self.passo == 4 { 4 } else { 1 } {
                let adiante = self.heroi.vizinha(direcao);
                if self.sua.mundo.area().contem(adiante) {
                    self.heroi = adiante;
                }
            }
        } else if tecla.letra() == Some('m') {
            let outra = GRADES[usize::from(self.mapa.tamanho() == GRADES[0])];
            *self = Self::new(self.passo, self.semente, outra);
        }
        self.avancar(0.0);
        Resposta::Aceita
    }

    fn animando(&self) -> bool {
        self.passo >= 4
    }

    fn avancar(&mut self, dt: f64) {
        let alvo = Ponto::from(self.heroi);
        match self.passo {
            1 | 2 => self.sua.centralizar(alvo),
            3 => {
                self.sua.centralizar(alvo);
                self.sua.limitar();
            }
            4 => self.sua.seguir(alvo, dt),
            _ => self.sua.seguir_com_zona(alvo, dt),
        }
        if self.animando() { self.nossa.seguir(alvo, dt) } else { self.nossa.centralizar(alvo) }
    }
}

impl Demo for Passeio {
    fn titulo(&self) -> String {
        let titulos = [
            "ande, e a tela vai junto",
            "só a faixa é desenhada",
            "vá até a borda do mundo",
            "salte, e a câmera corre atrás",
            "ande dentro e fora da zona",
        ];
        titulos[self.passo as usize - 1].into()
    }

    fn explicacao(&self) -> String {
        "À esquerda está o mundo inteiro, com um retângulo onde a sua câmera diz que a tela fica. \
         À direita, o que ela mostra e, embaixo, o que deveria mostrar."
            .into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        vec![("wasd", "anda"), ("m", "troca o tamanho do mundo")]
    }
}
