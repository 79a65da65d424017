//! O que só há fora do navegador: o disco, e outra thread para esperar por ele.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use etcetera::BaseStrategy;

use super::armazem::Armazem;

/// A pasta de um jogo, dentro da pasta de dados do sistema.
pub fn pasta_de(jogo: &str) -> Option<PathBuf> {
    let pastas = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(pastas.data_dir().join(jogo))
}

#[derive(Debug, Default)]
pub enum Disco {
    #[default]
    SemTrava,
    /// O sistema solta a trava quando o processo acaba, mesmo que seja morto.
    Travado { _trava: File },
    /// Este jogo não tenta a trava de novo: quando o outro fechar, o arquivo salvo será o do outro.
    DeOutroJogo,
}

impl Armazem for Disco {
    fn travar(&mut self, pasta: &Path) -> io::Result<bool> {
        if let Self::SemTrava = self {
            fs::create_dir_all(pasta)?;
            let trava = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(pasta.join("trava"))?;
            *self = match trava.try_lock() {
                Err(TryLockError::WouldBlock) => Self::DeOutroJogo,
                // Há pastas de rede sem travas; nelas, é melhor salvar sem trava do que não salvar.
                Ok(()) | Err(TryLockError::Error(_)) => Self::Travado { _trava: trava },
            };
        }
        Ok(!matches!(self, Self::DeOutroJogo))
    }

    fn existe(&self, arquivo: &Path) -> bool {
        arquivo.exists()
    }

    fn ler(&self, arquivo: &Path, limite: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(arquivo)?.take(limite).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn escrever(&self, arquivo: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut aberto = File::create(arquivo)?;
        let escrita = aberto.write_all(bytes).and_then(|()| aberto.sync_all());
        if escrita.is_err() {
            // O erro que interessa ao jogador é o da escrita, mesmo que apagar também falhe.
            let _ = fs::remove_file(arquivo);
        }
        escrita
    }

    fn renomear(&self, de: &Path, para: &Path) -> io::Result<()> {
        fs::rename(de, para)
    }

    fn apagar(&self, arquivo: &Path) -> io::Result<()> {
        fs::remove_file(arquivo)
    }
}

/// Um trabalho feito em outra thread ou, no navegador, na hora.
pub enum Tarefa<T> {
    NaThread(JoinHandle<T>),
    Feita(T),
}

impl<T: Send + 'static> Tarefa<T> {
    pub fn new(trabalho: impl FnOnce() -> T + Send + 'static) -> Self {
        if cfg!(target_family = "wasm") {
            Self::Feita(trabalho())
        } else {
            Self::NaThread(thread::spawn(trabalho))
        }
    }

    pub fn acabou(&self) -> bool {
        match self {
            Self::NaThread(thread) => thread.is_finished(),
            Self::Feita(_) => true,
        }
    }

    /// Espera o resultado. Se a thread entrou em pânico, devolve o pânico como erro.
    pub fn esperar(self) -> thread::Result<T> {
        match self {
            Self::NaThread(thread) => thread.join(),
            Self::Feita(resultado) => Ok(resultado),
        }
    }
}
