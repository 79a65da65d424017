//! O XML de um mapa do Tiled: abri-lo sem correr risco, ler atributos e apontar erros.

use std::fmt::Display;
use std::str::FromStr;

use cap12_mapa::leitura::ErroDeLeitura;
use roxmltree::{Document, Error, Node, ParsingOptions};

use super::{apontar, citar};

/// Só o formato antigo, de um `<tile/>` por casa, chega perto.
const NOS_MAXIMOS: u32 = 600_000;
pub(super) const NAS_PROPRIEDADES: &str = "em Mapa > Propriedades do Mapa";

pub(super) fn abrir(texto: &str) -> Result<Document<'_>, ErroDeLeitura> {
    // Versões antigas do Tiled gravam um DOCTYPE; entidades, que multiplicam o texto, nenhuma
    // grava.
    let mut exclamacoes = texto.match_indices('!').map(|(inicio, _)| &texto[inicio..]);
    if let Some(entidade) = exclamacoes.find(|trecho| trecho.starts_with("!ENTITY")) {
        return Err(apontar(salve_de_novo("entidades XML não são aceitas"), texto, entidade));
    }
    let opcoes = ParsingOptions { allow_dtd: true, nodes_limit: NOS_MAXIMOS, ..Default::default() };
    Document::parse_with_options(texto, opcoes).map_err(|falha| traduzir(falha, texto))
}

fn traduzir(falha: Error, texto: &str) -> ErroDeLeitura {
    match falha {
        Error::NodesLimitReached => ErroDeLeitura::new(format!(
            "o XML passa do limite de {NOS_MAXIMOS} nós; {NAS_PROPRIEDADES}, mude o Formato da \
             Camada de Tiles para CSV"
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

pub(super) fn atributo<T: FromStr>(no: Node, nome: &str) -> Result<Option<T>, ErroDeLeitura> {
    let Some(valor) = no.attribute(nome) else { return Ok(None) };
    match valor.trim().parse() {
        Ok(numero) => Ok(Some(numero)),
        Err(_) => Err(erro(no, format!("{nome}={} não é um número válido", citar(valor)))),
    }
}

/// Um erro que aponta para o nó. A mensagem traz a causa e o conserto.
pub(super) fn erro(no: Node, mensagem: impl Into<String>) -> ErroDeLeitura {
    no_lugar_de(no, ErroDeLeitura::new(mensagem))
}

/// O erro de algo que o Tiled nunca gravaria.
pub(super) fn estragado(no: Node, causa: impl Display) -> ErroDeLeitura {
    no_lugar_de(no, salve_de_novo(causa))
}

pub(super) fn no_lugar_de(no: Node, erro: ErroDeLeitura) -> ErroDeLeitura {
    let texto = no.document().input_text();
    apontar(erro, texto, &texto[no.range().start..])
}

fn salve_de_novo(causa: impl Display) -> ErroDeLeitura {
    ErroDeLeitura::new(format!("{causa}; salve o mapa de novo no Tiled"))
}
