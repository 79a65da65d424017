//! O que foi pedido na linha de comando.

/// O argumento que vem logo depois de `nome`.
pub fn valor(nome: &str) -> Option<String> {
    let mut argumentos = std::env::args_os();
    while let Some(argumento) = argumentos.next() {
        if argumento == nome {
            // Se `nome` era o último argumento, o `?` devolve `None`.
            let seguinte = argumentos.next()?;
            // Um argumento pode ter bytes que não são texto. `to_string_lossy` os substitui.
            return Some(seguinte.to_string_lossy().to_string());
        }
    }
    None
}
//> 3

/// Se uma opção sem valor foi dada.
pub fn tem(nome: &str) -> bool {
    std::env::args_os().any(|argumento| argumento == nome)
}

/// Serve para ver o que acontece com o terminal quando o jogo quebra.
pub fn entrar_em_panico_se_pedido() {
    if tem("--panico") {
        panic!("pânico de propósito");
    }
}
//<
//> 4

/// O número que vem depois de `nome`, ou o `padrao`, se a opção não foi dada.
pub fn numero(nome: &str, padrao: u64) -> Result<u64, String> {
    let Some(texto) = valor(nome) else {
        return Ok(padrao);
    };
    match texto.parse() {
        Ok(numero) => Ok(numero),
        Err(_) => Err(format!("{nome} pede um número, e não {texto:?}")),
    }
}
//<
