//! A estrutura de um mapa do Tiled: camadas, grupos e pedaços. Os ids são os gids do arquivo, e
//! por isso nenhum tileset e nenhuma imagem é aberta.

use std::str::FromStr;

use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{LADO_MAXIMO, Retangulo};
use roxmltree::{Document, Error, Node, ParsingOptions};

use super::tmx_dados::Bloco;
use super::{Camada, TILES_MAXIMOS, apontar, citar};
use crate::{IdTile, Ponto, TileMap};

const CAMADAS_MAXIMAS: usize = 256;
/// Só o formato antigo, de um `<tile/>` por casa, chega perto.
const NOS_MAXIMOS: u32 = 600_000;
const COORDENADA_MAXIMA: i64 = 1 << 28;

pub(super) fn analisar(texto: &str, vazio: IdTile) -> Result<Vec<Camada>, ErroDeLeitura> {
    // A declaração `<?xml` só vale no primeiro byte. Apagá-la perdoa linhas em branco antes dela.
    let sem_declaracao;
    let texto = match texto.trim_start().starts_with("<?xml") && !texto.starts_with('<') {
        true => {
            sem_declaracao = texto.replacen("<?xml", "<?tmx", 1);
            &sem_declaracao
        }
        false => texto,
    };
    let documento = abrir(texto)?;
    let raiz = documento.root_element();
    conferir_raiz(raiz)?;
    let nos: Vec<Node> = raiz.descendants().filter(|no| no.has_tag_name("layer")).collect();
    if nos.is_empty() {
        return Err(erro(
            raiz,
            "o mapa não tem camada de tiles; no Tiled, crie uma em Camada > Novo > Camada de Tiles",
        ));
    }
    if let Some(&excedente) = nos.get(CAMADAS_MAXIMAS) {
        return Err(erro(
            excedente,
            format!("o mapa passa do limite de {CAMADAS_MAXIMAS} camadas; junte algumas"),
        ));
    }

    // Tudo é medido e contado antes de se reservar memória para qualquer camada.
    let blocos: Vec<Vec<Bloco>> =
        nos.iter().map(|&no| blocos_da_camada(no, raiz)).collect::<Result<_, _>>()?;
    let caixa = caixa_de_todos(&blocos, raiz)?;
    blocos.iter().flatten().try_for_each(Bloco::conferir)?;

    let montar = |(no, blocos): (Node, Vec<Bloco>)| {
        let mut mapa = TileMap::new(caixa.tamanho(), vazio);
        for bloco in blocos {
            bloco.ler(|pos, gid| mapa.definir_tile(pos - caixa.canto(), gid))?;
        }
        // Uma camada herda dos seus grupos: os fatores se multiplicam, e basta um oculto.
        let fator = |eixo| {
            no.ancestors()
                .map(|no| atributo::<f64>(no, eixo).map(|f| f.unwrap_or(1.0)))
                .product::<Result<f64, _>>()
        };
        let parallax = Ponto::new(fator("parallaxx")?, fator("parallaxy")?);
        if !parallax.eh_finito() {
            return Err(erro(
                no,
                "o fator de parallax não é um número finito; corrija-o nas propriedades da camada",
            ));
        }
        Ok(Camada {
            mapa,
            parallax,
            visivel: no.ancestors().all(|no| no.attribute("visible") != Some("0")),
        })
    };
    nos.into_iter().zip(blocos).map(montar).collect()
}

fn abrir(texto: &str) -> Result<Document<'_>, ErroDeLeitura> {
    // Versões antigas do Tiled gravam um DOCTYPE; entidades, que multiplicam o texto, nenhuma grava.
    if let Some(inicio) = texto
        .match_indices('!')
        .map(|(inicio, _)| inicio)
        .find(|&inicio| texto[inicio..].starts_with("!ENTITY"))
    {
        return Err(apontar(
            ErroDeLeitura::new("entidades XML não são aceitas; salve o mapa de novo no Tiled"),
            texto,
            &texto[inicio..],
        ));
    }
    let opcoes = ParsingOptions { allow_dtd: true, nodes_limit: NOS_MAXIMOS, ..Default::default() };
    Document::parse_with_options(texto, opcoes).map_err(|falha| match falha {
        Error::NodesLimitReached => ErroDeLeitura::new(format!(
            "o XML passa do limite de {NOS_MAXIMOS} nós; em Mapa > Propriedades do Mapa, mude o Formato da Camada de Tiles para CSV"
        )),
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode => {
            apontar(ErroDeLeitura::new("o XML acaba no meio; salve o mapa de novo no Tiled"), texto, &texto[texto.len()..])
        }
        _ => ErroDeLeitura::new("o XML está malformado; salve o mapa de novo no Tiled").em(falha.pos().row as usize, falha.pos().col as usize),
    })
}

fn conferir_raiz(raiz: Node) -> Result<(), ErroDeLeitura> {
    if !raiz.has_tag_name("map") {
        return Err(erro(
            raiz,
            format!(
                "isto é um {}, e não um mapa; abra o arquivo .tmx",
                citar(raiz.tag_name().name())
            ),
        ));
    }
    match raiz.attribute("orientation") {
        None | Some("orthogonal") => Ok(()),
        Some(outra) => Err(erro(
            raiz,
            format!(
                "a orientação {} não é aceita; em Mapa > Propriedades do Mapa, mude a Orientação para Ortogonal",
                citar(outra)
            ),
        )),
    }
}

/// Uma camada comum é um bloco só; a de um mapa infinito tem um por `<chunk>`.
fn blocos_da_camada<'a>(camada: Node<'a, 'a>, raiz: Node) -> Result<Vec<Bloco<'a>>, ErroDeLeitura> {
    let dados = camada.children().find(|no| no.has_tag_name("data"));
    let dados = dados
        .ok_or_else(|| erro(camada, "a camada não tem <data>; salve o mapa de novo no Tiled"))?;
    let pedacos: Vec<Node> = dados.children().filter(|no| no.has_tag_name("chunk")).collect();
    let vazia = dados.first_element_child().is_none()
        && dados.text().is_none_or(|texto| texto.trim().is_empty());
    if pedacos.is_empty() && !(vazia && raiz.attribute("infinite") == Some("1")) {
        let area =
            Retangulo::new(0, 0, lado(camada, raiz, "width")?, lado(camada, raiz, "height")?);
        return Ok(vec![Bloco::new(dados, dados, area)?]);
    }
    let bloco = |no: Node<'a, 'a>| {
        let area = Retangulo::new(
            coordenada(no, "x")?,
            coordenada(no, "y")?,
            lado(no, no, "width")?,
            lado(no, no, "height")?,
        );
        Bloco::new(dados, no, area)
    };
    pedacos.into_iter().map(bloco).collect()
}

/// O menor retângulo que contém os blocos de todas as camadas.
fn caixa_de_todos(camadas: &[Vec<Bloco>], raiz: Node) -> Result<Retangulo, ErroDeLeitura> {
    let areas = || camadas.iter().flatten().map(|bloco| bloco.area);
    let unir = |a: Retangulo, b: Retangulo| {
        let (x, y) = (a.x.min(b.x), a.y.min(b.y));
        Retangulo::new(
            x,
            y,
            (a.x + a.largura).max(b.x + b.largura) - x,
            (a.y + a.altura).max(b.y + b.altura) - y,
        )
    };
    let caixa = areas()
        .reduce(unir)
        .ok_or_else(|| erro(raiz, "o mapa infinito não tem nenhum tile; pinte algum no Tiled"))?;
    if caixa.largura.max(caixa.altura) > LADO_MAXIMO {
        return Err(no_lugar_de(raiz, ErroDeLeitura::grande_demais()));
    }
    let total = (caixa.casas() * camadas.len()).max(areas().map(Retangulo::casas).sum());
    if total > TILES_MAXIMOS {
        return Err(erro(
            raiz,
            format!(
                "as camadas somam {total} tiles, e o limite é {TILES_MAXIMOS}; junte camadas ou recorte o mapa"
            ),
        ));
    }
    Ok(caixa)
}

fn lado(no: Node, reserva: Node, nome: &str) -> Result<i32, ErroDeLeitura> {
    match atributo::<i128>(if no.has_attribute(nome) { no } else { reserva }, nome)? {
        Some(medida) if medida > LADO_MAXIMO.into() => {
            Err(no_lugar_de(no, ErroDeLeitura::grande_demais()))
        }
        Some(medida @ 1..) => Ok(medida as i32),
        _ => Err(erro(
            no,
            format!("falta um \"{nome}\" de 1 para cima; salve o mapa de novo no Tiled"),
        )),
    }
}

fn coordenada(no: Node, nome: &str) -> Result<i32, ErroDeLeitura> {
    let valor = atributo::<i64>(no, nome)?
        .filter(|valor| (-COORDENADA_MAXIMA..=COORDENADA_MAXIMA).contains(valor));
    valor.map(|valor| valor as i32).ok_or_else(|| {
        erro(no, format!("o \"{nome}\" do pedaço falta ou fica longe demais da origem"))
    })
}

pub(super) fn atributo<T: FromStr>(no: Node, nome: &str) -> Result<Option<T>, ErroDeLeitura> {
    let ler = |valor: &str| {
        valor
            .trim()
            .parse()
            .map_err(|_| erro(no, format!("{nome}={} não é um número válido", citar(valor))))
    };
    no.attribute(nome).map(ler).transpose()
}

pub(super) fn erro(no: Node, causa: impl Into<String>) -> ErroDeLeitura {
    no_lugar_de(no, ErroDeLeitura::new(causa))
}

fn no_lugar_de(no: Node, erro: ErroDeLeitura) -> ErroDeLeitura {
    let texto = no.document().input_text();
    apontar(erro, texto, &texto[no.range().start..])
}
