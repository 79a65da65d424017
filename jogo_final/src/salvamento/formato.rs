//! O arquivo salvo: JSON, com a versão do formato ao lado dos dados.
//!
//! Para mudar o formato, aumente [`VERSAO`] e converta em `migracao.rs` o JSON das versões
//! anteriores. As partidas de `tests/salvamentos/` têm de continuar abrindo.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ErroDeSalvamento::{self, *};
use super::{mentes, migracao};
use crate::regras::{Catalogo, Partida, Retrato};

pub(super) const VERSAO: u64 = 2;
pub(super) const BYTES_MAXIMOS: usize = 64 << 20;
/// Nenhum número de uma partida de verdade chega perto disto, e até aqui nenhuma conta estoura.
/// Vale também dentro das nossas mentes, cujos campos este módulo não conhece.
const MAIOR_NUMERO: f64 = 1e6;
/// O mesmo, para os contadores que só crescem.
const MAIOR_CONTAGEM: f64 = 1e15;

#[derive(Serialize, Deserialize)]
struct Arquivo {
    versao: u64,
    partida: Retrato,
}

/// O conteúdo do arquivo que guarda a partida.
pub fn serializar_partida(partida: &Partida) -> Result<Vec<u8>, ErroDeSalvamento> {
    serializar(partida.retrato())
}

pub(super) fn serializar(partida: Retrato) -> Result<Vec<u8>, ErroDeSalvamento> {
    let bytes = serde_json::to_vec(&Arquivo { versao: VERSAO, partida }).map_err(traduzir)?;
    if bytes.len() > BYTES_MAXIMOS { Err(GrandeDemais) } else { Ok(bytes) }
}

/// A partida guardada nestes bytes, depois de conferida.
pub fn abrir_partida(
    catalogo: &'static Catalogo,
    bytes: &[u8],
) -> Result<Partida, ErroDeSalvamento> {
    let Arquivo { partida, .. } =
        ler_versionado(bytes, |json| migracao::de_1_para_2(json, catalogo))?;
    partida.conferir().map_err(Invalido)?;
    if let Some(letra) = partida.especie_desconhecida(catalogo) {
        return Err(DeOutroCodigo(format!("a espécie {letra:?}")));
    }
    Ok(Partida::do_retrato(catalogo, partida))
}

/// `migrar` põe no formato atual o JSON de um arquivo do formato 1.
pub(super) fn ler_versionado<T: DeserializeOwned>(
    bytes: &[u8],
    migrar: impl FnOnce(&mut Value),
) -> Result<T, ErroDeSalvamento> {
    if bytes.len() > BYTES_MAXIMOS {
        return Err(GrandeDemais);
    }
    // Quem abre o arquivo no Bloco de Notas pode gravá-lo de volta com outra codificação.
    let texto = match std::str::from_utf8(bytes) {
        Err(erro) if erro.error_len().is_none() => return Err(Cortado),
        _ => cap12_mapa::leitura::decodificar(bytes.to_vec())
            .map_err(|_| Invalido("não é texto".into()))?,
    };
    let mut json: Value = texto.parse().map_err(traduzir)?;
    let versao = match json["versao"].as_u64() {
        Some(versao @ 1..=VERSAO) => versao,
        Some(versao) if versao > VERSAO => return Err(MaisNovo(versao)),
        _ => return Err(Invalido("falta uma \"versao\" conhecida".into())),
    };
    conferir_numeros(&json, "", MAIOR_NUMERO).map_err(Invalido)?;
    // Lido do texto, um erro sai com a linha e a coluna; e a migração só vê arquivos bem formados.
    let lido = serde_json::from_str(&texto).map_err(|erro| match mentes::ilegivel("", &json) {
        Some(nome) => DeOutroCodigo(format!("a mente \"{nome:.60}\"")),
        None => traduzir(erro),
    })?;
    if versao == VERSAO {
        return Ok(lido);
    }
    migrar(&mut json);
    serde_json::from_value(json).map_err(traduzir)
}

fn conferir_numeros(json: &Value, campo: &str, limite: f64) -> Result<(), String> {
    let limite = match campo {
        // Só quem escreveu uma mente sabe que números cabem nela.
        _ if mentes::alheia(campo, json).is_some() => return Ok(()),
        "semente" => f64::INFINITY,
        "turno" | "estatisticas" => MAIOR_CONTAGEM,
        "sorte" if esta_zerada(json) => return Err("o gerador de números está zerado".into()),
        "sorte" => f64::INFINITY,
        _ => limite,
    };
    match json {
        Value::Number(numero) if numero.as_f64().is_none_or(|valor| valor.abs() > limite) => {
            Err(format!("\"{campo}\" vale {numero}, o que é demais"))
        }
        Value::Number(numero) if campo == "preco" && !numero.is_u64() => {
            Err(format!("há um preço de {numero}"))
        }
        Value::Array(itens) => {
            itens.iter().try_for_each(|item| conferir_numeros(item, campo, limite))
        }
        Value::Object(campos) => {
            campos.iter().try_for_each(|(nome, valor)| conferir_numeros(valor, nome, limite))
        }
        _ => Ok(()),
    }
}

/// Todo em zero, o gerador só sortearia zeros.
fn esta_zerada(sorte: &Value) -> bool {
    sorte["s"].as_array().is_none_or(|palavras| palavras.iter().all(|palavra| palavra == 0))
}

/// O serde só dá a causa em inglês, e como texto.
fn traduzir(erro: serde_json::Error) -> ErroDeSalvamento {
    if erro.is_eof() {
        return Cortado;
    }
    let mensagem = erro.to_string();
    let mensagem = mensagem.rsplit_once(" at line ").map_or(mensagem.as_str(), |(causa, _)| causa);
    let citado: String = mensagem.split('`').nth(1).unwrap_or_default().chars().take(40).collect();
    let causa = match mensagem.split(' ').next().unwrap_or_default() {
        _ if erro.is_syntax() => "isto não é JSON válido".into(),
        "missing" => format!("falta o campo \"{citado}\""),
        "duplicate" => format!("o campo \"{citado}\" aparece duas vezes"),
        "unknown" => format!("não conheço \"{citado}\""),
        "invalid" | "expected" => "há um valor do tipo ou do tamanho errado".into(),
        _ => mensagem.to_owned(), // uma conferência nossa, que já fala português
    };
    Invalido(format!("{causa} (linha {}, coluna {})", erro.line(), erro.column()))
}
