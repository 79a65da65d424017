//! No navegador não há disco: os únicos arquivos são os que a página entrega.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

thread_local! {
    static ARQUIVOS: RefCell<HashMap<PathBuf, Vec<u8>>> = RefCell::default();
}

/// Faz de conta que há no `caminho` um arquivo com estes bytes.
pub fn oferecer_arquivo(caminho: &Path, bytes: Vec<u8>) {
    ARQUIVOS.with_borrow_mut(|arquivos| arquivos.insert(caminho.into(), bytes));
}

pub(super) fn abrir(caminho: &Path) -> io::Result<Cursor<Vec<u8>>> {
    let bytes = ARQUIVOS.with_borrow(|arquivos| arquivos.get(caminho).cloned());
    bytes.map(Cursor::new).ok_or(io::ErrorKind::NotFound.into())
}
