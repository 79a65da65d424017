//! O armazenamento do navegador como armazém: cada arquivo é um texto, e a chave é o caminho dele.

use std::io;
use std::path::Path;

use cap12_mapa::pagina::Navegador;

use super::armazem::Armazem;

#[derive(Debug)]
pub struct NoNavegador(pub &'static dyn Navegador);

impl Armazem for NoNavegador {
    /// Quem decide qual das abas salva é a página.
    fn travar(&mut self, _pasta: &Path) -> io::Result<bool> {
        Ok(self.0.salva())
    }

    fn existe(&self, arquivo: &Path) -> bool {
        self.0.ler(&arquivo.to_string_lossy()).is_some()
    }

    fn ler(&self, arquivo: &Path, _limite: u64) -> io::Result<Vec<u8>> {
        self.0.ler(&arquivo.to_string_lossy()).ok_or(io::ErrorKind::NotFound.into())
    }

    fn escrever(&self, arquivo: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.guardar(&arquivo.to_string_lossy(), Some(&String::from_utf8_lossy(bytes)))
    }

    /// Apaga antes de escrever, para não precisar do dobro do espaço.
    fn renomear(&self, de: &Path, para: &Path) -> io::Result<()> {
        let bytes = self.ler(de, u64::MAX)?;
        self.apagar(de)?;
        let escrita = self.escrever(para, &bytes);
        if escrita.is_err() {
            self.escrever(de, &bytes)?;
        }
        escrita
    }

    fn apagar(&self, arquivo: &Path) -> io::Result<()> {
        self.0.guardar(&arquivo.to_string_lossy(), None)
    }
}
