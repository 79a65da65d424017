//! Um pânico, contado de um jeito que ajude quem está aprendendo.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::Path;
use std::sync::mpsc;

use crate::projeto::encurtar_caminhos;

/// Por que um trecho de código não chegou ao fim.
pub enum Panico {
    /// Chegou ao `todo!()` que está neste lugar.
    PorFazer(String),
    /// Qualquer outro motivo, já explicado.
    Falha(String),
}

impl Panico {
    /// A queixa de um caso se explica sozinha; de um pânico do leitor, é preciso dizer onde foi.
    pub fn new(panico: &PanicHookInfo) -> Self {
        let mensagem = mensagem_de(panico);
        let Some(lugar) = panico.location() else { return Self::Falha(mensagem.into()) };
        let onde = encurtar_caminhos(&lugar.to_string());
        let arquivo = encurtar_caminhos(lugar.file());
        let eh_dos_casos = Path::new(&arquivo).iter().any(|pasta| pasta == "casos");
        // Assim começam as mensagens de `todo!()` e de `unimplemented!()`.
        if mensagem.starts_with("not yet implemented") || mensagem.starts_with("not implemented") {
            Self::PorFazer(onde)
        } else if eh_dos_casos {
            Self::Falha(mensagem.into())
        } else {
            Self::Falha(format!("pânico em {onde}: {mensagem}"))
        }
    }
}

/// O texto que foi dado ao `panic!`.
pub fn mensagem_de<'a>(panico: &'a PanicHookInfo) -> &'a str {
    texto_de(panico.payload())
}

/// Um pânico carrega uma `String`, se o texto foi formatado, ou um `&str`, se era um literal.
pub fn texto_de(carga: &dyn Any) -> &str {
    if let Some(texto) = carga.downcast_ref::<String>() {
        return texto;
    }
    carga.downcast_ref::<&str>().copied().unwrap_or_default()
}

/// Roda `trecho`. Se ele entra em pânico, nada é impresso, e o programa continua.
pub fn tentar<T>(trecho: impl FnOnce() -> T) -> Result<T, Panico> {
    // O gancho é a função que o Rust chama num pânico. Só ele fica sabendo o arquivo e a linha.
    let (canal, panicos) = mpsc::channel();
    let gancho_anterior = panic::take_hook();
    panic::set_hook(Box::new(move |panico| {
        let _ = canal.send(Panico::new(panico));
    }));
    let resultado = panic::catch_unwind(AssertUnwindSafe(trecho));
    panic::set_hook(gancho_anterior);
    match resultado {
        Ok(valor) => Ok(valor),
        Err(_) => Err(panicos.try_recv().unwrap_or(Panico::Falha("pânico".into()))),
    }
}

/// O Rust escreve "panicked at LUGAR:" e, na linha seguinte, a mensagem do `todo!()`.
pub fn lugar_do_todo(impresso: &str) -> Option<&str> {
    let (antes, _) = impresso.split_once(":\nnot yet implemented")?;
    let (_, lugar) = antes.rsplit_once("panicked at ")?;
    Some(lugar)
}
