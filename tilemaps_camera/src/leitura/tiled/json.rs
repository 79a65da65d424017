//! O JSON de um mapa do Tiled (`.tmj` ou `.json`): tirar dele os elementos.

use std::collections::BTreeMap;

use cap12_mapa::leitura::ErroDeLeitura;
use serde_json::value::RawValue;

use super::elemento::{Elemento, NOS_MAXIMOS, salve_de_novo};
use crate::leitura::citacao::apontar;

/// Cada valor fica como uma fatia do arquivo: só se interpreta o que se usa, e todo erro tem lugar.
type Campos<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn abrir(arquivo: &str) -> Result<Elemento<'_>, ErroDeLeitura> {
    let campos: Campos = serde_json::from_str(arquivo).map_err(|falha| match falha.is_eof() {
        true => apontar(salve_de_novo("o JSON acaba no meio"), arquivo, &arquivo[arquivo.len()..]),
        false => salve_de_novo("o JSON está malformado").em(falha.line(), falha.column().max(1)),
    })?;
    if ["__header__", "jsonVersion", "layerInstances"].iter().any(|&nome| campos.contains_key(nome))
    {
        return Err(ErroDeLeitura::new(
            "isto é um arquivo do LDtk; nas configurações do projeto, ligue a exportação para o \
             Tiled, e abra o .tmx que ela grava",
        ));
    }
    // Antes da versão 1.0, o Tiled não gravava o "type" do mapa.
    let tipo = if campos.contains_key("layers") { "map" } else { "JSON" };
    let raiz = Elemento { arquivo, trecho: arquivo.trim_start(), tipo, ..Elemento::default() };
    preencher(raiz, campos, 0, &mut 0)
}

fn preencher<'a>(
    mut elemento: Elemento<'a>,
    campos: Campos<'a>,
    nivel: usize,
    nos: &mut u32,
) -> Result<Elemento<'a>, ErroDeLeitura> {
    elemento.conferir_nivel(nivel)?;
    *nos += 1;
    if *nos > NOS_MAXIMOS {
        return Err(elemento.erro(format!("o JSON passa do limite de {NOS_MAXIMOS} nós")));
    }
    let arquivo = elemento.arquivo;
    for (nome, valor) in campos {
        let valor = valor.get();
        let errado = |_| {
            apontar(
                salve_de_novo(format!("o valor de \"{nome}\" é do tipo errado")),
                arquivo,
                valor,
            )
        };
        match nome.as_str() {
            _ if valor == "null" => {}
            "type" if valor == "\"tilelayer\"" => elemento.tipo = "layer",
            "type" => elemento.tipo = valor.trim_matches('"'),
            "data" if valor.starts_with('[') => elemento.dados = valor[1..valor.len() - 1].into(),
            "data" => {
                elemento.dados = serde_json::from_str::<String>(valor).map_err(errado)?.into()
            }
            "layers" | "chunks" => {
                let tipo = if nome == "chunks" { "chunk" } else { "?" };
                for filho in serde_json::from_str::<Vec<&RawValue>>(valor).map_err(errado)? {
                    let trecho = filho.get();
                    let filho = Elemento { arquivo, trecho, tipo, ..Elemento::default() };
                    let campos = serde_json::from_str(trecho).map_err(errado)?;
                    elemento.filhos.push(preencher(filho, campos, nivel + 1, nos)?);
                }
            }
            _ => elemento.atributos.push((nome.into(), valor.trim_matches('"'))),
        }
    }
    Ok(elemento)
}
