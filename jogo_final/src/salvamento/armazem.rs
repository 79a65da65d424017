//! O pouco que o cofre pede ao lugar em que guarda os arquivos.

use std::fmt::Debug;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

/// Um lugar para arquivos: o disco, ou o armazenamento de um navegador. O que fazer com eles, e em
/// que ordem, é decisão do [`Cofre`](crate::Cofre).
pub trait Armazem: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Reserva a pasta para este jogo. Devolve `false` se outro jogo aberto já a reservou.
    fn travar(&mut self, pasta: &Path) -> io::Result<bool>;

    /// Se o arquivo existe.
    fn existe(&self, arquivo: &Path) -> bool;

    /// O conteúdo. Pode parar de ler depois de `limite` bytes.
    fn ler(&self, arquivo: &Path, limite: u64) -> io::Result<Vec<u8>>;

    /// Só volta com tudo guardado. Se falha, não deixa um arquivo pela metade.
    fn escrever(&self, arquivo: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Troca o nome, passando por cima do destino. Se falha, os dois ficam como estavam.
    fn renomear(&self, de: &Path, para: &Path) -> io::Result<()>;

    /// Apaga o arquivo.
    fn apagar(&self, arquivo: &Path) -> io::Result<()>;
}
