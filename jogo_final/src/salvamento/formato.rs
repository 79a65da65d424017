//! O arquivo salvo: JSON, com a versão do formato ao lado dos dados.
//!
//! Para mudar o formato, aumente [`VERSAO`] e converta em `migracao.rs` o JSON das versões
//! anteriores. As partidas de `tests/salvamentos/` têm de continuar abrindo.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::ErroDeSalvamento::{self, *};
use super::primeira_leitura::PrimeiraLeitura;
use super::{BYTES_MAXIMOS, migracao};
use crate::regras::{Catalogo, Partida, Retrato};

pub(super) const VERSAO: u64 = 4;

#[derive(Serialize, Deserialize)]
struct Arquivo {
    versao: u64,
    partida: Retrato,
}

/// O conteúdo do arquivo que guarda a partida. Esses bytes são sempre aceitos por [`abrir_partida`].
pub fn serializar_partida(partida: &Partida) -> Result<Vec<u8>, ErroDeSalvamento> {
    serializar(partida.catalogo, partida.retrato())
}

pub(super) fn serializar(
    catalogo: &Catalogo,
    partida: Retrato,
) -> Result<Vec<u8>, ErroDeSalvamento> {
    let mut arquivo = Arquivo { versao: VERSAO, partida };
    let texto = loop {
        let texto = escrever(&arquivo)?;
        if texto.len() <= BYTES_MAXIMOS {
            break texto;
        }
        if !arquivo.partida.encurtar_a_historia() {
            return Err(GrandeDemais);
        }
    };
    // Uma mente ou um item escritos por outra pessoa podem pôr qualquer coisa na partida. É melhor
    // ficar com o arquivo anterior do que trocá-lo por um que não abre.
    match reler(&texto).and_then(|()| conferir(catalogo, &mut arquivo.partida)) {
        Ok(()) => Ok(texto.into_bytes()),
        Err(Invalido(causa)) => Err(NaoAbriria(causa)),
        Err(DeOutroCodigo(peca)) => Err(NaoAbriria(format!("o jogo não saberia ler {peca}"))),
        Err(outro) => Err(outro),
    }
}

fn escrever(arquivo: &Arquivo) -> Result<String, ErroDeSalvamento> {
    serde_json::to_string(arquivo)
        .map_err(|_| NaoAbriria("há uma mente cujos campos não cabem em JSON".into()))
}

/// Confere que o texto pode ser lido de volta. Os nossos tipos sempre podem, e por isso o teste só
/// é feito se há uma mente escrita por outra pessoa.
fn reler(texto: &str) -> Result<(), ErroDeSalvamento> {
    if fazer_a_primeira_leitura(texto)?.tem_mente_alheia {
        let arquivo = ler(texto, true)?;
        conferir_as_mentes(texto, &arquivo)?;
    }
    Ok(())
}

/// Confere que o `arquivo`, lido do `texto`, ficou com tudo o que as mentes guardavam nele.
fn conferir_as_mentes(texto: &str, arquivo: &Arquivo) -> Result<(), ErroDeSalvamento> {
    let reescrito = escrever(arquivo)?;
    if reescrito == texto {
        return Ok(());
    }
    let antes = PrimeiraLeitura::campos_das_mentes(texto);
    let depois = PrimeiraLeitura::campos_das_mentes(&reescrito);
    match antes.perdido_em(&depois) {
        Some(campo) => Err(DeOutroCodigo(campo.to_string())),
        None => Ok(()),
    }
}

/// A partida guardada nestes bytes, depois de conferida.
pub fn abrir_partida(
    catalogo: &'static Catalogo,
    bytes: &[u8],
) -> Result<Partida, ErroDeSalvamento> {
    abrir(catalogo, bytes.to_vec())
}

pub(super) fn abrir(
    catalogo: &'static Catalogo,
    bytes: Vec<u8>,
) -> Result<Partida, ErroDeSalvamento> {
    let (mut texto, leitura) = texto_conferido(bytes)?;
    if leitura.versao < VERSAO {
        texto = migracao::converter(&texto, leitura.versao, catalogo);
    }
    let arquivo: Arquivo = ler(&texto, leitura.versao == VERSAO)?;
    conferir_as_mentes(&texto, &arquivo)?;
    drop(texto);
    let mut partida = arquivo.partida;
    conferir(catalogo, &mut partida)?;
    Ok(Partida::do_retrato(catalogo, partida))
}

fn conferir(catalogo: &Catalogo, partida: &mut Retrato) -> Result<(), ErroDeSalvamento> {
    partida.conferir().map_err(Invalido)?;
    partida.conferir_as_pecas(catalogo).map_err(DeOutroCodigo)
}

/// Lê um arquivo de qualquer versão conhecida, sem convertê-lo.
pub(super) fn ler_versionado<T: DeserializeOwned>(bytes: Vec<u8>) -> Result<T, ErroDeSalvamento> {
    let (texto, _) = texto_conferido(bytes)?;
    ler(&texto, true)
}

fn texto_conferido(bytes: Vec<u8>) -> Result<(String, PrimeiraLeitura), ErroDeSalvamento> {
    if bytes.len() > BYTES_MAXIMOS {
        return Err(GrandeDemais);
    }
    // Quem abre o arquivo no Bloco de Notas pode gravá-lo de volta com outra codificação.
    let texto = cap12_mapa::leitura::em_texto(&bytes);
    // Um nome pode ter este caractere de verdade, mas então o arquivo todo é UTF-8.
    let ha_ilegiveis =
        texto.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(&bytes).is_err();
    let resultado = fazer_a_primeira_leitura(&texto);
    // Um corte no meio de uma letra acentuada a deixa ilegível. Por isso o corte é conferido antes.
    if let Err(Cortado) = resultado {
        return Err(Cortado);
    }
    if ha_ilegiveis || texto.contains('\0') {
        return Err(Invalido("não é texto em UTF-8; se você o editou, salve-o como UTF-8".into()));
    }
    Ok((texto.into_owned(), resultado?))
}

/// Confere que o texto é JSON, de uma versão conhecida, e que os números dele servem.
fn fazer_a_primeira_leitura(texto: &str) -> Result<PrimeiraLeitura, ErroDeSalvamento> {
    let mut leitura = PrimeiraLeitura::default();
    if let Err(erro) = leitura.percorrer(texto.as_bytes()) {
        if erro.is_eof() {
            return Err(Cortado);
        }
        let causa = match serde_json::from_slice::<IgnoredAny>(texto.as_bytes()) {
            Ok(_) => "há um número grande demais, um caractere que não existe ou níveis demais",
            Err(_) => "isto não é JSON válido",
        };
        return Err(Invalido(format!("{causa} (linha {}, coluna {})", erro.line(), erro.column())));
    }
    if leitura.versao == 0 {
        return Err(Invalido("falta uma \"versao\" conhecida".into()));
    }
    if leitura.versao > VERSAO {
        return Err(MaisNovo(leitura.versao));
    }
    if let Some(defeito) = leitura.defeito {
        return Err(Invalido(defeito));
    }
    Ok(leitura)
}

/// Lê o texto com o serde e, se der erro, explica o erro em português.
///
/// As mensagens do serde são em inglês, e por isso só aproveitamos a posição do erro. Uma
/// [`PrimeiraLeitura`] do texto até essa posição diz qual é o campo. A linha e a coluna só servem ao
/// jogador se o texto `eh_o_do_arquivo`, e não o que saiu de uma conversão.
fn ler<T: DeserializeOwned>(texto: &str, eh_o_do_arquivo: bool) -> Result<T, ErroDeSalvamento> {
    serde_json::from_str(texto).map_err(|erro| {
        let linha = erro.line();
        let coluna = erro.column();
        let posicao = if eh_o_do_arquivo {
            format!(" (linha {linha}, coluna {coluna})")
        } else {
            String::new()
        };
        let linhas_antes = texto.split_inclusive('\n').take(linha.saturating_sub(1));
        let inicio_da_linha: usize = linhas_antes.map(str::len).sum();
        let fim = texto.len().min(inicio_da_linha + coluna);
        let mut leitura = PrimeiraLeitura::default();
        let _ = leitura.percorrer(&texto.as_bytes()[..fim]);
        match leitura.mente_alheia() {
            Some(nome) => DeOutroCodigo(format!("a mente \"{nome:.60}\"")),
            None => Invalido(format!(
                "em {}, há um campo que falta ou se repete, ou um valor que não serve{posicao}",
                leitura.lugar()
            )),
        }
    })
}
