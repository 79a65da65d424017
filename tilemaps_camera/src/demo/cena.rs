//! A tela do voo, desenhada do fundo para a frente.

use cap12_mapa::{Cor, Pos, Retangulo, Tamanho, TelaAscii};

use super::paisagem::{Fundo, aparencia};
use super::voo::{LINHAS_DO_RODAPE, Voo, ZONA};
use crate::leitura::Camada;
use crate::{Camera, Contagem, Ponto};

pub(super) fn desenhar(voo: &Voo, tela: &mut TelaAscii) {
    let mut contagem = Contagem::default();
    tela.painel(voo.camera.vista.area(), |tela| {
        fundos(voo, tela);
        contagem = tiles(voo, tela);
        if voo.efeitos.zona_morta {
            cantos_da_zona(tela);
        }
        tela.desenhar_char(voo.camera.mundo_para_tela(voo.planador), '@', Cor::Padrao.invertido());
        if let Some(sobrepor) = &voo.sobreposicao {
            sobrepor(tela, voo.mapa(), &voo.camera);
        }
    });

    let Tamanho { largura, altura } = tela.tamanho();
    let area = Retangulo::new(0, altura - LINHAS_DO_RODAPE, largura, LINHAS_DO_RODAPE);
    tela.painel(area, |tela| rodape(voo, contagem, tela));
}

fn fundos(voo: &Voo, tela: &mut TelaAscii) {
    let camera = &voo.camera;
    // O fundo se apoia no pé da tela ou, se ele aparece, no pé do mundo.
    let pe_do_mundo = Pos::new(0, voo.mapa().tamanho_do_mundo().altura);
    let base = tela.tamanho().altura.min(camera.mundo_para_tela(pe_do_mundo.into()).y);
    let camera_x = camera.posicao.x * camera.zoom() - camera.abalo().x;
    for Fundo { camada, altura, cor } in &voo.fundos {
        // Sem parallax, toda camada anda tanto quanto o mundo.
        let x = if voo.efeitos.parallax { camera_x } else { camera_x / camada.fator() };
        camada.desenhar(tela, x, base - altura, *cor);
    }
}

fn tiles(voo: &Voo, tela: &mut TelaAscii) -> Contagem {
    let mut total = Contagem::default();
    for Camada { mapa, parallax, .. } in voo.camadas.iter().filter(|camada| camada.visivel) {
        let fator = if voo.efeitos.parallax { *parallax } else { Ponto::new(1.0, 1.0) };
        let camera = camera_da_camada(&voo.camera, fator);
        let contagem = if voo.efeitos.culling {
            mapa.desenhar(tela, &camera, aparencia)
        } else {
            mapa.desenhar_faixa(mapa.tamanho().area(), tela, &camera, aparencia)
        };
        total.desenhados += contagem.desenhados;
        total.ignorados += contagem.ignorados;
    }
    total
}

/// Só o que a câmera andou para dentro do mundo é multiplicado pelo fator, e não a margem.
fn camera_da_camada(camera: &Camera, fator: Ponto) -> Camera {
    let eixo = |posicao: f64, fator: f64| posicao + posicao.max(0.0) * (fator - 1.0);
    let mut camera = camera.clone();
    camera.posicao = Ponto::new(eixo(camera.posicao.x, fator.x), eixo(camera.posicao.y, fator.y));
    camera
}

fn cantos_da_zona(tela: &mut TelaAscii) {
    let (meio, x, y) = (tela.area().centro(), ZONA.largura / 2 + 1, ZONA.altura / 2 + 1);
    for (canto, glifo) in [((-x, -y), '╭'), ((x, -y), '╮'), ((-x, y), '╰'), ((x, y), '╯')] {
        tela.desenhar_char(meio + canto.into(), glifo, Cor::Magenta.invertido());
    }
}

fn rodape(voo: &Voo, Contagem { desenhados, ignorados }: Contagem, tela: &mut TelaAscii) {
    voo.efeitos.desenhar(tela);
    let (canto, zoom) = (voo.camera.posicao.casa(), voo.camera.zoom());
    let numeros = format!(
        "Tiles: {desenhados} desenhados, {ignorados} ignorados │ câmera {canto} │ zoom {zoom}"
    );
    tela.paragrafo(1, &numeros, Cor::Padrao);
}
