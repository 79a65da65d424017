//! Uma tela, na forma em que a página a desenha: linhas feitas de trechos com o mesmo estilo.

use cap12_mapa::pagina::Entrega;
use cap12_mapa::terminal::{self, Aplicativo, Leitura};
use cap12_mapa::{Estilo, Pos, Retangulo, Tamanho, TelaAscii};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// O lugar que a página tem para a tela.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Espaco {
    colunas: i32,
    linhas: i32,
    /// Com botões na página, o rodapé some, e as linhas em que se toca ficam mais altas.
    com_botoes: bool,
}

/// A altura de uma linha. A página dá a cada uma a classe de CSS que tem este nome.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Altura {
    Comum,
    /// Cede o seu lugar, quando ele falta.
    Vazia,
    /// Nela, o dedo tem de acertar uma casa.
    Toque,
    /// A linha inteira é um botão.
    Dedo,
}

impl Altura {
    fn da_linha(y: i32, tela: &TelaAscii, aplicativo: &dyn Aplicativo) -> Self {
        let passa_por = |area: Retangulo| (area.y..area.y + area.altura).contains(&y);
        let eh_vazia = |x| matches!(tela.glifo(Pos::new(x, y)), Some(' ' | '│'));
        if tela.botoes().any(|botao| botao.altura == 1 && passa_por(botao)) {
            Self::Dedo
        } else if aplicativo.area_de_toque().is_some_and(passa_por) {
            Self::Toque
        } else if (0..tela.tamanho().largura).all(eh_vazia) {
            Self::Vazia
        } else {
            Self::Comum
        }
    }

    /// Quantas linhas comuns ela ocupa. Uma vazia conta como comum: só cede em último caso.
    fn em_linhas(self) -> f64 {
        match self {
            Self::Comum | Self::Vazia => 1.0,
            Self::Toque => 1.5,
            Self::Dedo => 2.4,
        }
    }
}

/// O `Quadro` de `pagina/tela.js`. O `tamanho` é o último que o programa recebeu.
pub fn desenhar(entrega: &mut Entrega, tamanho: &mut Tamanho, espaco: Option<Espaco>) -> Value {
    let Entrega { aplicativo, ascii, tamanho: natural, .. } = entrega;
    let com_botoes = espaco.is_some_and(|espaco| espaco.com_botoes);
    let mut pedido = espaco.map_or(*natural, |espaco| Tamanho::new(espaco.colunas, espaco.linhas));
    let linhas_que_cabem = f64::from(pedido.altura);
    let mut ocultas = 0;
    if com_botoes && terminal::quadro(aplicativo.as_ref(), *tamanho, false).tem_rodape() {
        ocultas = pedido.linhas_do_rodape();
        pedido.altura += ocultas;
    }

    // Tira uma linha de cada vez, até sobrar lugar para as que são mais altas.
    loop {
        if espaco.is_some() {
            pedido.altura = pedido.altura.max(aplicativo.tamanho_minimo().altura);
        }
        if *tamanho != pedido {
            *tamanho = pedido;
            aplicativo.redimensionar(pedido);
        }
        let tela = terminal::quadro(aplicativo.as_ref(), pedido, *ascii);
        let altura = |y| {
            if com_botoes { Altura::da_linha(y, &tela, aplicativo.as_ref()) } else { Altura::Comum }
        };
        let alturas = Vec::from_iter((0..pedido.altura - ocultas).map(altura));
        let ocupadas: f64 = alturas.iter().map(|altura| altura.em_linhas()).sum();
        let minimo = aplicativo.tamanho_minimo();
        if espaco.is_some() && pedido.altura < minimo.altura {
            continue;
        }
        if ocupadas <= linhas_que_cabem || pedido.altura <= minimo.altura {
            return em_json(&tela, &alturas, aplicativo.as_ref());
        }
        pedido.altura -= 1;
    }
}

fn em_json(tela: &TelaAscii, alturas: &[Altura], aplicativo: &dyn Aplicativo) -> Value {
    let linhas = (0..).zip(alturas).map(|(y, altura)| (altura, trechos(tela, y)));
    let mut controles = aplicativo.controles();
    controles.retain(|controle| controle.tecla().is_some());
    let minimo = aplicativo.tamanho_minimo();
    let ocultas = tela.tamanho().altura - alturas.len() as i32;
    json!({
        "colunas": tela.tamanho().largura,
        "linhas": Vec::from_iter(linhas),
        "minimo": [minimo.largura, minimo.altura - ocultas],
        "temRodape": tela.tem_rodape(),
        "controles": Vec::from_iter(controles.iter().map(|um| [&um.nome, &um.rotulo])),
        "passos": aplicativo.passos_do_visor(),
        "esperaTexto": aplicativo.leitura() == Leitura::Texto,
        "resultado": aplicativo.para_compartilhar(),
    })
}

/// O texto e as classes de CSS.
#[derive(Serialize)]
struct Trecho(String, String);

fn trechos(tela: &TelaAscii, y: i32) -> Vec<Trecho> {
    let mut trechos: Vec<Trecho> = Vec::new();
    let mut anterior = None;
    for celula in (0..tela.tamanho().largura).filter_map(|x| tela.celula(Pos::new(x, y))) {
        // Fora do alfabeto latino, o glifo pode vir de outra fonte, com outra largura. Sozinho num
        // trecho, ele recebe do CSS a largura certa.
        let avulso = celula.glifo > Some('ÿ');
        match (celula.glifo, trechos.last_mut()) {
            (None, Some(Trecho(_, classes))) => classes.push_str(" largo"),
            (Some(_), Some(Trecho(texto, _))) if !avulso && anterior == Some(celula.estilo) => {
                texto.push_str(&celula.to_string())
            }
            _ => trechos.push(Trecho(celula.to_string(), classes(celula.estilo, avulso))),
        }
        let pode_continuar = !avulso && celula.glifo.is_some();
        anterior = if pode_continuar { Some(celula.estilo) } else { None };
    }
    trechos
}

fn classes(estilo: Estilo, avulso: bool) -> String {
    let mut classes = format!("{:?}", estilo.cor).to_ascii_lowercase();
    for (tem, classe) in
        [(estilo.negrito, " negrito"), (estilo.invertido, " invertido"), (avulso, " avulso")]
    {
        if tem {
            classes.push_str(classe);
        }
    }
    classes
}
