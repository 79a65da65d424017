//! Dos bytes de um arquivo a um texto uniforme. Todo leitor de mapas passa por aqui.

use std::borrow::Cow;
use std::fs::File;
use std::io::ErrorKind::{InvalidFilename, NotADirectory, NotFound, PermissionDenied};
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::ErroDeLeitura;

/// O maior arquivo de mapa. Nele cabe o maior mapa de texto, mesmo em UTF-16.
const BYTES_MAXIMOS: u64 = 40 * 1024 * 1024;

/// Lê e decodifica um arquivo, entrega o texto a `analisar` e põe o nome do arquivo em todo erro.
pub fn ler_arquivo<T>(
    caminho: &Path,
    analisar: impl FnOnce(&str) -> Result<T, ErroDeLeitura>,
) -> Result<T, ErroDeLeitura> {
    let texto = ler_bytes(caminho).and_then(decodificar);
    texto.and_then(|texto| analisar(&texto)).map_err(|erro| erro.no_arquivo(caminho))
}

fn abrir(caminho: &Path) -> io::Result<Box<dyn Read>> {
    // No navegador não há disco: os únicos arquivos são os que a página entrega.
    if let Some(navegador) = crate::pagina::navegador() {
        let bytes = navegador.arquivo(&caminho.to_string_lossy()).ok_or(NotFound)?;
        return Ok(Box::new(Cursor::new(bytes)));
    }
    Ok(Box::new(File::open(caminho)?))
}

fn ler_bytes(caminho: &Path) -> Result<Vec<u8>, ErroDeLeitura> {
    let mut bytes = Vec::new();
    let lido =
        abrir(caminho).and_then(|arquivo| arquivo.take(BYTES_MAXIMOS + 1).read_to_end(&mut bytes));
    let causa = match lido {
        Ok(total) if total as u64 <= BYTES_MAXIMOS => return Ok(bytes),
        Ok(_) => format!("o arquivo passa do limite de {} MiB", BYTES_MAXIMOS >> 20),
        Err(_) if caminho.is_dir() => "isto é uma pasta; indique um arquivo".into(),
        // No Windows, um nome com `?` ou `*` é inválido, em vez de só não existir.
        Err(erro) if matches!(erro.kind(), NotFound | InvalidFilename | NotADirectory) => {
            "arquivo não encontrado; confira o nome e a pasta".into()
        }
        Err(erro) if erro.kind() == PermissionDenied => "sem permissão para ler o arquivo".into(),
        Err(erro) => format!("não foi possível ler o arquivo ({erro})"),
    };
    Err(ErroDeLeitura::new(causa))
}

/// Lê os bytes como UTF-8 ou, se a marca de ordem de bytes o diz, como UTF-16.
#[doc(hidden)]
pub fn em_texto(bytes: &[u8]) -> Cow<'_, str> {
    // Numa página, o navegador já fez isso. Lá, as tabelas do encoding_rs pesariam mais de 100 KB.
    #[cfg(target_family = "wasm")]
    return String::from_utf8_lossy(bytes);
    #[cfg(not(target_family = "wasm"))]
    encoding_rs::UTF_8.decode(bytes).0
}

/// O texto de um arquivo em UTF-8, ou em UTF-16 com a marca de ordem de bytes. No resultado, toda
/// linha termina em `\n` e todo espaço inseparável é um espaço comum.
///
/// Um byte ilegível, como o de um acento em "ANSI", vira [`char::REPLACEMENT_CHARACTER`]. Num título
/// ou num comentário, ele não faz mal; no lugar de um tile, quem lê o mapa dá um erro.
pub fn decodificar(bytes: Vec<u8>) -> Result<String, ErroDeLeitura> {
    let mut texto = em_texto(&bytes).into_owned();
    if texto.contains('\0') {
        return Err(ErroDeLeitura::new(
            "isto não é texto em UTF-8; salve o arquivo como texto em UTF-8 ou, se é uma planilha, \
             como CSV",
        ));
    }
    // `\r\r\n` é o que o módulo csv do Python grava no Windows; `\x1a` fecha arquivos do DOS.
    let trocas = [
        ("\r\r\n", "\n"),
        ("\r\n", "\n"),
        ("\r", "\n"),
        ("\u{a0}", " "),
        ("\u{202f}", " "),
        ("\u{feff}", ""),
    ];
    for (de, para) in trocas {
        // Sem otimização, procurar um byte é muito mais rápido que procurar um texto.
        if texto.as_bytes().contains(&de.as_bytes()[0]) {
            texto = texto.replace(de, para);
        }
    }
    texto.truncate(texto.trim_end_matches('\x1a').len());
    Ok(texto)
}
