//! A tela do voo, desenhada do fundo para a frente.

use cap12_mapa::{Cor, Pos, Retangulo, Tamanho, TelaAscii};

use super::de_longe;
use super::estado::{CamadaNaTela, Estado, ZONA};
use super::paisagem::{Fundo, aparencia};

/// Os efeitos e os números ocupam uma linha cada um ou, se falta largura, duas.
pub(super) fn linhas_do_rodape(largura: i32) -> i32 {
    if largura < 80 { 4 } else { 2 }
}

pub(super) fn desenhar(estado: &Estado, tela: &mut TelaAscii, sobrepor: impl Fn(&mut TelaAscii)) {
    tela.painel(estado.camera.vista.area(), |tela| {
        if estado.de_longe {
            de_longe::desenhar(estado, tela);
        } else {
            de_perto(estado, tela);
            sobrepor(tela);
        }
    });

    let Tamanho { largura, altura } = tela.tamanho();
    let linhas = linhas_do_rodape(largura);
    let area = Retangulo::new(0, altura - linhas, largura, linhas);
    tela.painel(area, |tela| rodape(estado, tela));
}

fn de_perto(estado: &Estado, tela: &mut TelaAscii) {
    fundos(estado, tela);
    for CamadaNaTela { mapa, camera, faixa } in estado.camadas_na_tela() {
        mapa.desenhar_faixa(faixa, tela, &camera, aparencia);
    }
    if estado.efeitos.zona_morta {
        cantos_da_zona(tela);
    }
    let planador = estado.camera.mundo_para_tela(estado.planador);
    tela.desenhar_char(planador, '@', Cor::Padrao.invertido());
}

fn fundos(estado: &Estado, tela: &mut TelaAscii) {
    let camera = &estado.camera;
    // O fundo se apoia no pé da tela ou, se ele aparece, no pé do mundo.
    let pe_do_mundo = Pos::new(0, estado.mapa().tamanho_do_mundo().altura);
    let base = tela.tamanho().altura.min(camera.mundo_para_tela(pe_do_mundo.into()).y);
    let camera_x = camera.posicao.x * camera.zoom() - camera.abalo().x;
    for Fundo { camada, altura, cor } in &estado.fundos {
        // Sem parallax, toda camada anda tanto quanto o mundo.
        let x = if estado.efeitos.parallax { camera_x } else { camera_x / camada.fator() };
        camada.desenhar(tela, x, base - altura, *cor);
    }
}

fn cantos_da_zona(tela: &mut TelaAscii) {
    let meio = tela.area().centro();
    let x = ZONA.largura / 2 + 1;
    let y = ZONA.altura / 2 + 1;
    for (canto, glifo) in [((-x, -y), '╭'), ((x, -y), '╮'), ((-x, y), '╰'), ((x, y), '╯')] {
        tela.desenhar_char(meio + canto.into(), glifo, Cor::Magenta.invertido());
    }
}

fn rodape(estado: &Estado, tela: &mut TelaAscii) {
    estado.efeitos.desenhar(tela);
    let mut desenhados = 0;
    let mut ignorados = 0;
    for CamadaNaTela { mapa, faixa, .. } in estado.camadas_na_tela() {
        desenhados += faixa.casas();
        ignorados += mapa.tamanho().area().casas() - faixa.casas();
    }
    let Pos { x, y } = estado.camera.posicao.casa();
    let zoom = estado.camera.zoom().to_string().replace('.', ",");
    let numeros = format!(
        "Tiles: {desenhados} desenhados, {ignorados} ignorados │ câmera ({x}; {y}) │ zoom {zoom}"
    );
    let linhas = tela.tamanho().altura / 2;
    let numeros = if linhas > 1 { numeros.replacen(" │ ", "\n", 1) } else { numeros };
    tela.paragrafo(linhas, &numeros, Cor::Padrao);
}
