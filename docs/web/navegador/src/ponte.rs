//! A passagem entre o Rust e o JavaScript. O outro lado está em `pagina/modulo.js`.
//!
//! O wasm-bindgen faria o mesmo, mas compilá-lo dobraria a espera de quem publica pela primeira vez.

use serde_json::Value;

#[link(wasm_import_module = "pagina")]
unsafe extern "C" {
    /// Entrega uma pergunta. Devolve o tamanho da resposta, ou um número negativo se não há resposta.
    fn entregar_pergunta(inicio: *const u8, tamanho: usize) -> isize;
    /// Copia a última resposta para este lugar.
    fn copiar_resposta(destino: *mut u8);
}

unsafe extern "C" {
    fn __wasm_call_ctors();
}

/// A pergunta é uma lista: o assunto, e depois os argumentos.
pub fn perguntar(pergunta: Value) -> Option<Vec<u8>> {
    let texto = pergunta.to_string();
    // SAFETY: a página só lê os bytes do texto, e só durante a chamada.
    let tamanho = unsafe { entregar_pergunta(texto.as_ptr(), texto.len()) };
    let mut resposta = vec![0; usize::try_from(tamanho).ok()?];
    // SAFETY: a página escreve exatamente os bytes que anunciou.
    unsafe { copiar_resposta(resposta.as_mut_ptr()) };
    Some(resposta)
}

/// O typetag registra cada mente num construtor global, que aqui ninguém chama por nós.
pub fn chamar_os_construtores() {
    static UMA_VEZ: std::sync::Once = std::sync::Once::new();
    // SAFETY: o ligador gera esta função, que só pode ser chamada uma vez.
    UMA_VEZ.call_once(|| unsafe { __wasm_call_ctors() });
}

/// É daqui que o `rand::random` tira o acaso.
#[unsafe(no_mangle)]
unsafe fn __getrandom_v03_custom(destino: *mut u8, tamanho: usize) -> Result<(), getrandom::Error> {
    let bytes = perguntar(serde_json::json!(["acaso", tamanho])).unwrap_or_default();
    if bytes.len() != tamanho {
        return Err(getrandom::Error::UNSUPPORTED);
    }
    // SAFETY: o getrandom garante que cabem `tamanho` bytes no destino.
    unsafe { destino.copy_from(bytes.as_ptr(), tamanho) };
    Ok(())
}
