//! As perguntas que um programa faz à página.

use std::cell::RefCell;
use std::io;

use cap12_mapa::pagina::{Entrega, Navegador};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::ponte::perguntar;

thread_local! {
    /// O que o `main` entregou.
    pub static ENTREGA: RefCell<Option<Entrega>> = const { RefCell::new(None) };
}

#[derive(Debug)]
pub struct Pagina;

fn consultar<T: DeserializeOwned + Default>(assunto: &str) -> T {
    let resposta = perguntar(json!([assunto])).unwrap_or_default();
    serde_json::from_slice(&resposta).unwrap_or_default()
}

impl Navegador for Pagina {
    fn argumentos(&self) -> Vec<String> {
        consultar("argumentos")
    }

    fn mostrar(&self, entrega: Entrega) {
        ENTREGA.set(Some(entrega));
    }

    fn avisar(&self, texto: &str) {
        perguntar(json!(["avisar", texto]));
    }

    fn sortear(&self) -> u64 {
        getrandom::u64().unwrap_or_default()
    }

    fn agora(&self) -> u64 {
        consultar("agora")
    }

    fn aceita_animacoes(&self) -> bool {
        consultar("aceitaAnimacoes")
    }

    fn arquivo(&self, nome: &str) -> Option<Vec<u8>> {
        perguntar(json!(["arquivo", nome]))
    }

    fn salva(&self) -> bool {
        consultar("salva")
    }

    fn ler(&self, chave: &str) -> Option<Vec<u8>> {
        perguntar(json!(["ler", chave]))
    }

    fn guardar(&self, chave: &str, texto: Option<&str>) -> io::Result<()> {
        match perguntar(json!(["guardar", chave, texto])).as_deref() {
            None => Ok(()),
            Some(b"QuotaExceededError") => Err(io::ErrorKind::QuotaExceeded.into()),
            Some(_) => Err(io::ErrorKind::PermissionDenied.into()),
        }
    }
}
