//! O XML de um mapa do Tiled (`.tmx`): abri-lo sem correr risco e tirar dele os elementos.

use cap12_mapa::leitura::ErroDeLeitura;
use roxmltree::{Document, Error, Node, ParsingOptions};

use super::elemento::{Elemento, MUDE_O_FORMATO, NAS_PROPRIEDADES, NOS_MAXIMOS, salve_de_novo};
use crate::leitura::citacao::apontar;

/// O roxmltree não os conta como nós, e compara cada um com todos os outros do elemento.
const ATRIBUTOS_MAXIMOS: usize = 256;

pub(super) fn abrir(texto: &str) -> Result<Document<'_>, ErroDeLeitura> {
    // Versões antigas do Tiled gravam um DOCTYPE; entidades, que multiplicam o texto, nenhuma
    // grava.
    let mut exclamacoes = texto.match_indices('!').map(|(inicio, _)| &texto[inicio..]);
    if let Some(entidade) = exclamacoes.find(|trecho| trecho.starts_with("!ENTITY")) {
        return Err(apontar(salve_de_novo("entidades XML não são aceitas"), texto, entidade));
    }
    if let Some(elemento) = texto.split('<').find(|trecho| tem_atributos_demais(trecho)) {
        let causa = format!("o elemento passa do limite de {ATRIBUTOS_MAXIMOS} atributos");
        return Err(apontar(salve_de_novo(causa), texto, elemento));
    }
    let opcoes = ParsingOptions { allow_dtd: true, nodes_limit: NOS_MAXIMOS, ..Default::default() };
    Document::parse_with_options(texto, opcoes).map_err(|falha| traduzir(falha, texto))
}

/// O `trecho` vai de um `<` ao seguinte.
fn tem_atributos_demais(trecho: &str) -> bool {
    let mut valores = trecho.split('=').filter(|valor| valor.trim_start().starts_with(['"', '\'']));
    trecho.len() > ATRIBUTOS_MAXIMOS && valores.nth(ATRIBUTOS_MAXIMOS).is_some()
}

fn traduzir(falha: Error, texto: &str) -> ErroDeLeitura {
    match falha {
        Error::NodesLimitReached => ErroDeLeitura::new(format!(
            "o XML passa do limite de {NOS_MAXIMOS} nós; {NAS_PROPRIEDADES}, {MUDE_O_FORMATO} \
             para CSV"
        )),
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode => {
            apontar(salve_de_novo("o XML acaba no meio"), texto, &texto[texto.len()..])
        }
        _ => {
            let lugar = falha.pos();
            salve_de_novo("o XML está malformado").em(lugar.row as usize, lugar.col as usize)
        }
    }
}

pub(super) fn converter<'a>(no: Node<'a, 'a>, nivel: usize) -> Result<Elemento<'a>, ErroDeLeitura> {
    let arquivo = no.document().input_text();
    let tipo = no.tag_name().name();
    let trecho = &arquivo[no.range().start..];
    let mut elemento = Elemento { arquivo, trecho, tipo: tipo.into(), ..Elemento::default() };
    elemento.conferir_nivel(nivel)?;
    // O `<data>` de uma camada se funde com ela, como no JSON.
    let miolo = no.children().find(|filho| tipo == "layer" && filho.has_tag_name("data"));
    let atributos = [Some(no), miolo].into_iter().flatten().flat_map(|no| no.attributes());
    elemento.atributos = atributos.map(|par| (par.name().into(), par.value().into())).collect();
    for filho in miolo.unwrap_or(no).children() {
        match (tipo, filho.tag_name().name()) {
            ("layer" | "chunk", "") if filho.is_text() => {
                *elemento.dados.to_mut() += filho.text().unwrap_or_default();
            }
            ("layer" | "chunk", "tile") => {
                elemento.dados.to_mut().extend([filho.attribute("gid").unwrap_or("0"), ","]);
            }
            (_, "" | "tileset" | "properties" | "editorsettings") => {}
            ("map" | "group", _) | ("layer", "chunk") => {
                elemento.filhos.push(converter(filho, nivel + 1)?);
            }
            _ => {}
        }
    }
    Ok(elemento)
}
