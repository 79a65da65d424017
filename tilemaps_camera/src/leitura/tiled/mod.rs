//! A estrutura de um mapa do Tiled, em XML ou em JSON: camadas, grupos e pedaços. Os ids são os
//! gids do arquivo, e por isso nenhum tileset e nenhuma imagem é aberta.

mod bloco;
mod elemento;
mod json;
mod xml;

use std::borrow::Cow;

use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{LADO_MAXIMO, Pos, Retangulo};

use super::camada::Camada;
use super::citacao::{apontar, citar};
use crate::{IdTile, Ponto, TileMap};
use bloco::Bloco;
use elemento::{Elemento, NAS_PROPRIEDADES};

const CAMADAS_MAXIMAS: usize = 256;
/// Somando todas as camadas.
const TILES_MAXIMOS: usize = (LADO_MAXIMO * LADO_MAXIMO) as usize;
const COORDENADA_MAXIMA: f64 = (1 << 28) as f64;

/// Uma camada ou um grupo, com o que herdou dos grupos em que está.
#[derive(Clone, Copy)]
struct Herdeira<'a> {
    no: &'a Elemento<'a>,
    visivel: bool,
    parallax: Ponto,
    /// Em pixels.
    desvio: Ponto,
}

pub(super) fn analisar(
    texto: &str,
    vazio: IdTile,
    avisos: &mut Vec<String>,
) -> Result<Vec<Camada>, ErroDeLeitura> {
    let inicio = texto.trim_start();
    if inicio.starts_with('{') {
        return montar(&json::abrir(texto)?, vazio, avisos);
    }
    if !inicio.starts_with('<') {
        let queixa = "um mapa do Tiled não pode ter comentário nem título antes dele; apague";
        let linha = citar(inicio.lines().next().unwrap_or_default());
        return Err(apontar(ErroDeLeitura::new(format!("{queixa} {linha}")), texto, inicio));
    }
    // A declaração `<?xml` só vale no primeiro byte. Disfarçá-la perdoa linhas em branco antes
    // dela.
    let mut texto = Cow::Borrowed(texto);
    if inicio.starts_with("<?xml") && !texto.starts_with('<') {
        texto = texto.replacen("<?xml", "<?tmx", 1).into();
    }
    montar(&xml::converter(xml::abrir(&texto)?.root_element(), 0)?, vazio, avisos)
}

fn montar(
    raiz: &Elemento,
    vazio: IdTile,
    avisos: &mut Vec<String>,
) -> Result<Vec<Camada>, ErroDeLeitura> {
    conferir_raiz(raiz)?;
    let parallax = Ponto::new(1.0, 1.0);
    let desvio = Ponto::new(0.0, 0.0);
    let mut achadas = Vec::new();
    procurar(Herdeira { no: raiz, visivel: true, parallax, desvio }, &mut achadas, avisos)?;
    if achadas.is_empty() {
        let conserto = "no Tiled, crie uma em Camada > Novo > Camada de Blocos (Tile Layer)";
        return Err(raiz.erro(format!("o mapa não tem camada de tiles; {conserto}")));
    }
    if raiz.par("parallaxorigin", 0.0)? != [0.0; 2] {
        avisos.push("ignorei a origem do parallax: aqui ele parte do canto do mapa".into());
    }

    // Tudo é medido e contado antes de se reservar memória para qualquer camada.
    let mut areas = Vec::new();
    let mut blocos = Vec::new();
    for camada in &achadas {
        blocos.push(blocos_da_camada(camada, raiz, &mut areas, avisos)?);
    }
    let caixa = caixa_de_todos(&blocos, areas, raiz)?;
    blocos.iter().flatten().try_for_each(Bloco::conferir)?;

    let mut camadas = Vec::new();
    for (Herdeira { parallax, visivel, .. }, blocos) in achadas.into_iter().zip(blocos) {
        let mut mapa = TileMap::new(caixa.tamanho(), vazio);
        for bloco in blocos {
            bloco.ler(|pos, gid| mapa.definir_tile(pos - caixa.canto(), gid))?;
        }
        camadas.push(Camada { mapa, parallax, visivel });
    }
    Ok(camadas)
}

fn conferir_raiz(raiz: &Elemento) -> Result<(), ErroDeLeitura> {
    if raiz.tipo != "map" {
        let causa = format!("isto é um {}, e não um mapa do Tiled", citar(&raiz.tipo));
        return Err(raiz.erro(format!("{causa}; abra o arquivo .tmx ou .tmj")));
    }
    match raiz.texto("orientation") {
        None | Some("orthogonal") => Ok(()),
        Some(outra) => Err(raiz.erro(format!(
            "a orientação {} não é aceita; {NAS_PROPRIEDADES}, mude a Orientação para Ortogonal",
            citar(outra)
        ))),
    }
}

/// Junta as camadas de tiles do grupo. Os fatores de parallax se multiplicam, os desvios se somam, e
/// basta um grupo oculto para esconder o que há nele.
fn procurar<'a>(
    grupo: Herdeira<'a>,
    achadas: &mut Vec<Herdeira<'a>>,
    avisos: &mut Vec<String>,
) -> Result<(), ErroDeLeitura> {
    for no in &grupo.no.filhos {
        if !matches!(&*no.tipo, "layer" | "group") {
            avisos.push(format!(
                "pulei {} ({}), que não é camada de tiles",
                nome(no),
                citar(&no.tipo)
            ));
            continue;
        }
        let [fator_x, fator_y] = no.par("parallax", 1.0)?;
        let [x, y] = no.par("offset", 0.0)?;
        let filha = Herdeira {
            no,
            visivel: grupo.visivel && !matches!(no.texto("visible"), Some("0" | "false")),
            parallax: Ponto::new(grupo.parallax.x * fator_x, grupo.parallax.y * fator_y),
            desvio: Ponto::new(grupo.desvio.x + x, grupo.desvio.y + y),
        };
        if !filha.parallax.eh_finito() {
            let conserto = "corrija-o nas propriedades da camada";
            return Err(no.erro(format!("o fator de parallax não é um número finito; {conserto}")));
        }
        if no.tipo == "group" {
            procurar(filha, achadas, avisos)?;
        } else if achadas.len() < CAMADAS_MAXIMAS {
            achadas.push(filha);
        } else {
            let causa = format!("o mapa passa do limite de {CAMADAS_MAXIMAS} camadas");
            return Err(no.erro(format!("{causa}; junte algumas")));
        }
    }
    Ok(())
}

/// Uma camada comum é um bloco só; a de um mapa infinito tem um por pedaço. Em `areas` entra o que o
/// mapa deve cobrir mesmo sem haver blocos ali.
fn blocos_da_camada<'a>(
    camada: &Herdeira<'a>,
    raiz: &Elemento,
    areas: &mut Vec<Retangulo>,
    avisos: &mut Vec<String>,
) -> Result<Vec<Bloco<'a>>, ErroDeLeitura> {
    let no = camada.no;
    let canto = canto(camada, raiz, avisos)?;
    let sem_dados = no.dados.trim().is_empty();
    if !no.filhos.is_empty() || (sem_dados && matches!(raiz.texto("infinite"), Some("1" | "true")))
    {
        let bloco = |pedaco: &'a Elemento<'a>| {
            let [x, y] = pedaco.par("", f64::NAN)?;
            let Pos { x, y } = canto + posicao(pedaco, x, y)?;
            let area = Retangulo::new(x, y, lado(pedaco, "width")?, lado(pedaco, "height")?);
            Bloco::new(no, pedaco, area)
        };
        return no.filhos.iter().map(bloco).collect();
    }
    if canto != Pos::default() {
        areas.push(Retangulo::new(0, 0, lado(raiz, "width")?, lado(raiz, "height")?));
    }
    // Sem medidas próprias, a camada tem as do mapa.
    let medir = |nome| lado(if no.texto(nome).is_some() { no } else { raiz }, nome);
    let area = Retangulo::new(canto.x, canto.y, medir("width")?, medir("height")?);
    if sem_dados {
        avisos.push(format!("a camada {} não tem dados, e ficou vazia", nome(no)));
        areas.push(area);
        return Ok(Vec::new());
    }
    Ok(vec![Bloco::new(no, no, area)?])
}

/// Onde a camada começa: `x` e `y` contam tiles, e o desvio, pixels.
fn canto(
    camada: &Herdeira,
    raiz: &Elemento,
    avisos: &mut Vec<String>,
) -> Result<Pos, ErroDeLeitura> {
    let Herdeira { no, desvio, .. } = *camada;
    let em_tiles = |pixels: f64, medida| {
        if pixels == 0.0 {
            return Ok(0.0);
        }
        lado(raiz, medida).map(|lado| pixels / f64::from(lado))
    };
    let [x, y] = no.par("", 0.0)?;
    let x = x + em_tiles(desvio.x, "tilewidth")?;
    let y = y + em_tiles(desvio.y, "tileheight")?;
    let canto = posicao(no, x, y)?;
    if x.fract() != 0.0 || y.fract() != 0.0 {
        avisos.push(format!("arredondei para {canto} tiles o deslocamento da camada {}", nome(no)));
    }
    Ok(canto)
}

/// O menor retângulo que contém as áreas e os blocos de todas as camadas.
fn caixa_de_todos(
    camadas: &[Vec<Bloco>],
    outras: Vec<Retangulo>,
    raiz: &Elemento,
) -> Result<Retangulo, ErroDeLeitura> {
    let areas = || camadas.iter().flatten().map(|bloco| bloco.area);
    let Some(caixa) = areas().chain(outras).reduce(unir) else {
        return Err(raiz.erro("o mapa infinito não tem nenhum tile; pinte algum no Tiled"));
    };
    if caixa.largura.max(caixa.altura) > LADO_MAXIMO {
        return Err(raiz.apontar(ErroDeLeitura::grande_demais()));
    }
    let dos_blocos = areas().map(Retangulo::casas).fold(0, usize::saturating_add);
    let total = caixa.casas().saturating_mul(camadas.len()).max(dos_blocos);
    if total > TILES_MAXIMOS {
        let causa = format!("as camadas somam {total} tiles, e o limite é {TILES_MAXIMOS}");
        return Err(raiz.erro(format!("{causa}; junte camadas ou recorte o mapa")));
    }
    Ok(caixa)
}

fn unir(a: Retangulo, b: Retangulo) -> Retangulo {
    let x = a.x.min(b.x);
    let y = a.y.min(b.y);
    let fim_x = (a.x + a.largura).max(b.x + b.largura);
    let fim_y = (a.y + a.altura).max(b.y + b.altura);
    Retangulo::new(x, y, fim_x - x, fim_y - y)
}

fn nome(no: &Elemento) -> String {
    citar(no.texto("name").unwrap_or("sem nome"))
}

fn lado(no: &Elemento, nome: &str) -> Result<i32, ErroDeLeitura> {
    match no.numero::<i128>(nome)? {
        Some(medida) if medida > LADO_MAXIMO.into() => {
            Err(no.apontar(ErroDeLeitura::grande_demais()))
        }
        Some(medida @ 1..) => Ok(medida as i32),
        _ => Err(no.estragado(format!("falta um \"{nome}\" de 1 para cima"))),
    }
}

/// A casa mais próxima. No meio do caminho entre duas, fica a de número par, e meio tile vira 0.
fn posicao(no: &Elemento, x: f64, y: f64) -> Result<Pos, ErroDeLeitura> {
    if x.abs() <= COORDENADA_MAXIMA && y.abs() <= COORDENADA_MAXIMA {
        return Ok(Pos::new(x.round_ties_even() as i32, y.round_ties_even() as i32));
    }
    Err(no.erro("a posição falta ou fica longe demais da origem"))
}
