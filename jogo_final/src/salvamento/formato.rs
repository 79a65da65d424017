//! O arquivo salvo: JSON, com a versão do formato ao lado dos dados.
//!
//! Para mudar o formato, aumente [`VERSAO`] e converta em `migracao.rs` o JSON das versões
//! anteriores. As partidas de `tests/salvamentos/` têm de continuar abrindo.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ErroDeSalvamento::{self, *};
use super::{leitor, mentes, migracao};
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
    let bytes = serde_json::to_vec(&Arquivo { versao: VERSAO, partida })
        .map_err(|_| Invalido("há uma mente cujos campos não cabem em JSON".into()))?;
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
    let mut json: Value = texto.parse().map_err(|erro| explicar(&erro, &texto))?;
    let versao = match json["versao"].as_u64() {
        Some(versao @ 1..=VERSAO) => versao,
        Some(versao) if versao > VERSAO => return Err(MaisNovo(versao)),
        _ => return Err(Invalido("falta uma \"versao\" conhecida".into())),
    };
    conferir_numeros(&json, "", MAIOR_NUMERO).map_err(Invalido)?;
    let ler = |json: &Value| {
        leitor::ler(json).map_err(|causa| match mentes::ilegivel("", json) {
            Some(nome) => DeOutroCodigo(format!("a mente \"{nome:.60}\"")),
            None => Invalido(causa),
        })
    };
    // Lendo antes de migrar, a migração só vê arquivos bem formados.
    let lido = ler(&json)?;
    if versao == VERSAO {
        return Ok(lido);
    }
    migrar(&mut json);
    ler(&json)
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

/// Por que o texto não virou um [`Value`].
fn explicar(erro: &serde_json::Error, texto: &str) -> ErroDeSalvamento {
    let causa = match serde_json::from_str::<IgnoredAny>(texto) {
        _ if erro.is_eof() => return Cortado,
        Ok(_) => "há um número grande demais, um caractere que não existe ou níveis demais",
        Err(_) => "isto não é JSON válido",
    };
    Invalido(format!("{causa} (linha {}, coluna {})", erro.line(), erro.column()))
}
