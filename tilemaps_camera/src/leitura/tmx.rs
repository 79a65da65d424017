//! A estrutura de um mapa do Tiled: camadas, grupos e pedaços. Os ids são os gids do arquivo, e
//! por isso nenhum tileset e nenhuma imagem é aberta.

use std::borrow::Cow;

use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{LADO_MAXIMO, Retangulo};
use roxmltree::Node;

use super::tmx_dados::Bloco;
use super::xml::{NAS_PROPRIEDADES, abrir, atributo, erro, estragado, no_lugar_de};
use super::{Camada, citar};
use crate::{IdTile, Ponto, TileMap};

const CAMADAS_MAXIMAS: usize = 256;
/// Somando todas as camadas.
const TILES_MAXIMOS: usize = (LADO_MAXIMO * LADO_MAXIMO) as usize;
const COORDENADA_MAXIMA: i64 = 1 << 28;

pub(super) fn analisar(texto: &str, vazio: IdTile) -> Result<Vec<Camada>, ErroDeLeitura> {
    // A declaração `<?xml` só vale no primeiro byte. Disfarçá-la perdoa linhas em branco antes
    // dela.
    let mut texto = Cow::Borrowed(texto);
    if texto.trim_start().starts_with("<?xml") && !texto.starts_with('<') {
        texto = texto.replacen("<?xml", "<?tmx", 1).into();
    }
    let documento = abrir(&texto)?;
    let raiz = documento.root_element();
    conferir_raiz(raiz)?;
    let nos = camadas_de_tiles(raiz)?;

    // Tudo é medido e contado antes de se reservar memória para qualquer camada.
    let blocos: Vec<Vec<Bloco>> =
        nos.iter().map(|&no| blocos_da_camada(no, raiz)).collect::<Result<_, _>>()?;
    let caixa = caixa_de_todos(&blocos, raiz)?;
    blocos.iter().flatten().try_for_each(Bloco::conferir)?;

    let mut camadas = Vec::new();
    for (no, blocos) in nos.into_iter().zip(blocos) {
        let mut mapa = TileMap::new(caixa.tamanho(), vazio);
        for bloco in blocos {
            bloco.ler(|pos, gid| mapa.definir_tile(pos - caixa.canto(), gid))?;
        }
        // Uma camada herda dos seus grupos: basta um estar oculto.
        let visivel = no.ancestors().all(|no| no.attribute("visible") != Some("0"));
        camadas.push(Camada { mapa, parallax: parallax(no)?, visivel });
    }
    Ok(camadas)
}

fn conferir_raiz(raiz: Node) -> Result<(), ErroDeLeitura> {
    if !raiz.has_tag_name("map") {
        let tipo = citar(raiz.tag_name().name());
        return Err(erro(raiz, format!("isto é um {tipo}, e não um mapa; abra o arquivo .tmx")));
    }
    match raiz.attribute("orientation") {
        None | Some("orthogonal") => Ok(()),
        Some(outra) => {
            let causa = format!("a orientação {} não é aceita", citar(outra));
            Err(erro(
                raiz,
                format!("{causa}; {NAS_PROPRIEDADES}, mude a Orientação para Ortogonal"),
            ))
        }
    }
}

fn camadas_de_tiles<'a>(raiz: Node<'a, 'a>) -> Result<Vec<Node<'a, 'a>>, ErroDeLeitura> {
    let nos: Vec<Node> = raiz.descendants().filter(|no| no.has_tag_name("layer")).collect();
    if nos.is_empty() {
        let conserto = "no Tiled, crie uma em Camada > Novo > Camada de Tiles";
        return Err(erro(raiz, format!("o mapa não tem camada de tiles; {conserto}")));
    }
    if let Some(&excedente) = nos.get(CAMADAS_MAXIMAS) {
        let queixa = format!("o mapa passa do limite de {CAMADAS_MAXIMAS} camadas; junte algumas");
        return Err(erro(excedente, queixa));
    }
    Ok(nos)
}

/// O fator da camada, multiplicado pelos dos grupos em que ela está.
fn parallax(camada: Node) -> Result<Ponto, ErroDeLeitura> {
    let mut fator = Ponto::new(1.0, 1.0);
    for no in camada.ancestors() {
        fator.x *= atributo(no, "parallaxx")?.unwrap_or(1.0);
        fator.y *= atributo(no, "parallaxy")?.unwrap_or(1.0);
    }
    if !fator.eh_finito() {
        let conserto = "corrija-o nas propriedades da camada";
        return Err(erro(
            camada,
            format!("o fator de parallax não é um número finito; {conserto}"),
        ));
    }
    Ok(fator)
}

/// Uma camada comum é um bloco só; a de um mapa infinito tem um por `<chunk>`.
fn blocos_da_camada<'a>(camada: Node<'a, 'a>, raiz: Node) -> Result<Vec<Bloco<'a>>, ErroDeLeitura> {
    let Some(dados) = camada.children().find(|no| no.has_tag_name("data")) else {
        return Err(estragado(camada, "a camada não tem <data>"));
    };
    let pedacos: Vec<Node> = dados.children().filter(|no| no.has_tag_name("chunk")).collect();
    let vazia = dados.first_element_child().is_none()
        && dados.text().is_none_or(|texto| texto.trim().is_empty());
    if pedacos.is_empty() && !(vazia && raiz.attribute("infinite") == Some("1")) {
        // Sem medidas próprias, a camada tem as do mapa.
        let medir = |nome| lado(if camada.has_attribute(nome) { camada } else { raiz }, nome);
        let area = Retangulo::new(0, 0, medir("width")?, medir("height")?);
        return Ok(vec![Bloco::new(dados, dados, area)?]);
    }
    let bloco = |no: Node<'a, 'a>| {
        let (x, y) = (coordenada(no, "x")?, coordenada(no, "y")?);
        Bloco::new(dados, no, Retangulo::new(x, y, lado(no, "width")?, lado(no, "height")?))
    };
    pedacos.into_iter().map(bloco).collect()
}

/// O menor retângulo que contém os blocos de todas as camadas.
fn caixa_de_todos(camadas: &[Vec<Bloco>], raiz: Node) -> Result<Retangulo, ErroDeLeitura> {
    let areas = || camadas.iter().flatten().map(|bloco| bloco.area);
    let Some(caixa) = areas().reduce(unir) else {
        return Err(erro(raiz, "o mapa infinito não tem nenhum tile; pinte algum no Tiled"));
    };
    if caixa.largura.max(caixa.altura) > LADO_MAXIMO {
        return Err(no_lugar_de(raiz, ErroDeLeitura::grande_demais()));
    }
    let total = (caixa.casas() * camadas.len()).max(areas().map(Retangulo::casas).sum());
    if total > TILES_MAXIMOS {
        let causa = format!("as camadas somam {total} tiles, e o limite é {TILES_MAXIMOS}");
        return Err(erro(raiz, format!("{causa}; junte camadas ou recorte o mapa")));
    }
    Ok(caixa)
}

fn unir(a: Retangulo, b: Retangulo) -> Retangulo {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    let fim_x = (a.x + a.largura).max(b.x + b.largura);
    let fim_y = (a.y + a.altura).max(b.y + b.altura);
    Retangulo::new(x, y, fim_x - x, fim_y - y)
}

fn lado(no: Node, nome: &str) -> Result<i32, ErroDeLeitura> {
    match atributo::<i128>(no, nome)? {
        Some(medida) if medida > LADO_MAXIMO.into() => {
            Err(no_lugar_de(no, ErroDeLeitura::grande_demais()))
        }
        Some(medida @ 1..) => Ok(medida as i32),
        _ => Err(estragado(no, format!("falta um \"{nome}\" de 1 para cima"))),
    }
}

fn coordenada(no: Node, nome: &str) -> Result<i32, ErroDeLeitura> {
    match atributo::<i64>(no, nome)? {
        Some(valor) if (-COORDENADA_MAXIMA..=COORDENADA_MAXIMA).contains(&valor) => {
            Ok(valor as i32)
        }
        _ => Err(erro(no, format!("o \"{nome}\" do pedaço falta ou fica longe demais da origem"))),
    }
}
