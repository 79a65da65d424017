//! O voo visto de longe: tudo pela metade do tamanho, para que apareça o que fica fora da tela.
//!
//! Cada casa do desenho pergunta que tile há sob ela. Assim o trabalho depende do tamanho do
//! terminal, e não do tamanho do mapa, mesmo com o culling desligado.

use cap12_mapa::{Cor, Estilo, Pos, Retangulo, Tamanho, TelaAscii};

use super::estado::{CamadaNaTela, Estado, ZONA};
use super::paisagem::aparencia;
use crate::{IdTile, Ponto};

const REDUCAO: i32 = 2;
/// Uma casa cobre duas linhas da tela. Olhando as duas, uma plataforma fina não some.
const AMOSTRAS: [Ponto; 2] = [Ponto::new(0.5, 0.25), Ponto::new(0.5, 0.75)];

/// O que há sob uma casa. Se há mais de uma coisa, aparece a que vem por último nesta lista.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Marca {
    Nada,
    Ignorado,
    VazioPercorrido,
    Desenhado { camada: usize, tile: IdTile },
}

impl Marca {
    fn aparencia(self) -> (char, Estilo) {
        match self {
            Self::Nada => (' ', Cor::Padrao.into()),
            Self::Ignorado => ('▒', Cor::Cinza.into()),
            Self::VazioPercorrido => ('·', Cor::Cinza.into()),
            Self::Desenhado { tile, .. } => aparencia(tile),
        }
    }
}

pub(super) fn desenhar(estado: &Estado, tela: &mut TelaAscii) {
    let Tamanho { largura, altura } = tela.tamanho();
    tela.painel(Retangulo::new(0, 0, largura, altura - 1), |tela| miniatura(estado, tela));

    let mut pos = Pos::new(0, altura - 1);
    let pedra = Marca::Desenhado { camada: 0, tile: 2 };
    let vazio = if largura < 80 { " percorrido  " } else { " vazio, mas percorrido  " };
    for (marca, nome) in
        [(pedra, " desenhado  "), (Marca::VazioPercorrido, vazio), (Marca::Ignorado, " ignorado  ")]
    {
        let (glifo, estilo) = marca.aparencia();
        tela.desenhar_char(pos, glifo, estilo);
        pos = tela.desenhar_string(pos + Pos::new(1, 0), nome, Cor::Padrao);
    }
    if !estado.efeitos.zona_morta && largura >= 80 {
        tela.desenhar_string(pos, "(3 liga a zona morta)", Cor::Cinza);
    }
}

fn miniatura(estado: &Estado, tela: &mut TelaAscii) {
    let camera = &estado.camera;
    // Quantas casas da miniatura vale uma unidade do mundo.
    let escala = camera.zoom() / f64::from(REDUCAO);
    // Um retângulo do meio da tela, reduzido e encaixado nas casas mais próximas.
    let no_meio = |tamanho: Tamanho| {
        let lados = Pos::new(tamanho.largura / REDUCAO, tamanho.altura / REDUCAO);
        let canto = camera.centro() * escala - Ponto::from(lados) * 0.5;
        Retangulo::new(canto.x.round() as i32, canto.y.round() as i32, lados.x, lados.y)
    };
    let Tamanho { largura, altura } = estado.mapa().tamanho_do_mundo();
    let reduzir = |lado: i32| (f64::from(lado) * escala).ceil() as i32;
    let mundo = Retangulo::new(0, 0, reduzir(largura), reduzir(altura));
    let vista = no_meio(camera.vista);
    // A miniatura só rola quando precisa. No resto do tempo, é a tela que passeia sobre ela.
    let origem = uniao(mundo, vista).com_margem(2).janela(vista.centro(), tela.tamanho()).canto();

    let camadas: Vec<_> = estado.camadas_na_tela().collect();
    for casa in tela.area().posicoes() {
        let marcas = AMOSTRAS.map(|amostra| {
            let ponto = (Ponto::from(origem + casa) + amostra) * (1.0 / escala);
            marca_em(&camadas, ponto - camera.posicao)
        });
        let (glifo, estilo) = marcas[0].max(marcas[1]).aparencia();
        tela.desenhar_char(casa, glifo, estilo);
    }

    contornar(tela, mundo, origem, "mapa", Cor::Cinza.into());
    contornar(tela, vista, origem, "tela", Cor::Ciano.negrito());
    if estado.efeitos.zona_morta {
        contornar(tela, no_meio(ZONA), origem, "zona", Cor::Magenta.negrito());
    }
    tela.desenhar_char((estado.planador * escala).casa() - origem, '@', Cor::Padrao.invertido());
}

/// O que as camadas têm a esta distância do canto da tela, medida em unidades do mundo.
fn marca_em(camadas: &[CamadaNaTela], desde_o_canto: Ponto) -> Marca {
    let marcas =
        camadas.iter().enumerate().map(|(camada, CamadaNaTela { mapa, camera, faixa })| {
            let pos = mapa.mundo_para_tile(camera.posicao + desde_o_canto);
            let cheio = mapa.tile_em(pos).filter(|&tile| tile != mapa.vazio());
            match (cheio, faixa.contem(pos)) {
                (Some(tile), true) => Marca::Desenhado { camada, tile },
                (Some(_), false) => Marca::Ignorado,
                (None, true) => Marca::VazioPercorrido,
                (None, false) => Marca::Nada,
            }
        });
    marcas.max().unwrap_or(Marca::Nada)
}

/// O menor retângulo que contém os dois.
fn uniao(a: Retangulo, b: Retangulo) -> Retangulo {
    let x = a.x.min(b.x);
    let y = a.y.min(b.y);
    let fim_x = (a.x + a.largura).max(b.x + b.largura);
    let fim_y = (a.y + a.altura).max(b.y + b.altura);
    Retangulo::new(x, y, fim_x - x, fim_y - y)
}

/// Uma borda por fora de `area`, sem apagar o que há dentro.
fn contornar(tela: &mut TelaAscii, area: Retangulo, origem: Pos, nome: &str, estilo: Estilo) {
    let Pos { x, y } = area.canto() - origem;
    let esquerda = x - 1;
    let direita = x + area.largura;
    let cima = y - 1;
    let baixo = y + area.altura;
    // O mapa pode ser enorme: só o pedaço da borda que cabe no terminal é percorrido.
    let borda = Retangulo::new(x, y, area.largura, area.altura).com_margem(1);
    for casa in borda.intersecao(tela.area()).posicoes() {
        let glifo = match (casa.x == esquerda, casa.x == direita, casa.y == cima, casa.y == baixo) {
            (true, _, true, _) => '╭',
            (_, true, true, _) => '╮',
            (true, _, _, true) => '╰',
            (_, true, _, true) => '╯',
            (true, ..) | (_, true, ..) => '│',
            (.., true, _) | (.., true) => '─',
            _ => continue,
        };
        tela.desenhar_char(casa, glifo, estilo);
    }
    let inicio = x.max(0) + 1;
    let fim = direita.min(tela.tamanho().largura);
    if fim - inicio > nome.len() as i32 + 1 && (0..tela.tamanho().altura).contains(&cima) {
        tela.desenhar_string(Pos::new(inicio, cima), &format!(" {nome} "), estilo);
    }
}
