//! A pasta de dados.
//!
//! Três cuidados protegem a última partida salva. Grava-se num arquivo ao lado, que só depois de
//! chegar ao disco toma o lugar do outro. Uma trava impede dois jogos de gravar na mesma pasta. E o
//! arquivo de uma partida que não é a que se está jogando nunca é apagado: é posto de lado.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::formato::{BYTES_MAXIMOS, ler_versionado, serializar};
use super::{ErroDeSalvamento, Recordes, abrir_partida};
use crate::regras::{Catalogo, Partida, Retrato};

const PARTIDA: &str = "salve_0.json";
const RECORDES: &str = "recordes.json";

#[derive(Debug)]
enum Trava {
    Pendente,
    /// O sistema a solta quando o processo acaba, mesmo que seja morto.
    Nossa {
        _arquivo: File,
    },
    /// Para sempre: quando o outro jogo fechar, o arquivo salvo será o dele.
    DeOutroJogo,
}

/// Onde a partida e os recordes são guardados.
#[derive(Debug)]
pub struct Cofre {
    pasta: PathBuf,
    trava: Trava,
    /// Se o arquivo salvo é o da partida em curso.
    eh_da_partida: bool,
}

impl Cofre {
    /// Um cofre nesta pasta, que só é criada quando houver o que guardar.
    pub fn new(pasta: PathBuf) -> Self {
        Self { pasta, trava: Trava::Pendente, eh_da_partida: false }
    }

    /// A pasta de dados do sistema, se ele tem uma.
    pub fn pasta_padrao() -> Option<PathBuf> {
        Self::pasta_de("masmorra_ascii")
    }

    pub(crate) fn pasta_de(jogo: &str) -> Option<PathBuf> {
        let pastas = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(pastas.data_dir().join(jogo))
    }

    /// O caminho do arquivo da partida.
    pub fn arquivo(&self) -> PathBuf {
        self.pasta.join(PARTIDA)
    }

    /// Abre a partida salva, para continuá-la. Dando errado, o arquivo fica como está.
    pub fn carregar(&mut self, catalogo: &'static Catalogo) -> Result<Partida, ErroDeSalvamento> {
        // Numa pasta em que não se pode escrever, ainda se pode jogar.
        if self.arquivo().exists() && matches!(self.travar(), Err(ErroDeSalvamento::EmUso)) {
            return Err(ErroDeSalvamento::EmUso);
        }
        let partida = abrir_partida(catalogo, &ler(&self.arquivo())?)?;
        self.eh_da_partida = true;
        Ok(partida)
    }

    /// Avisa que a próxima partida a gravar é outra.
    pub(super) fn trocar_de_partida(&mut self) {
        self.eh_da_partida = false;
    }

    /// Guarda a partida. Se havia outra, devolve o nome com que ela foi posta de lado.
    pub(crate) fn gravar(&mut self, retrato: Retrato) -> Result<Option<String>, ErroDeSalvamento> {
        self.travar()?;
        let rascunho = self.rascunhar(&serializar(retrato)?)?;
        let ha_outra = !self.eh_da_partida && self.arquivo().exists();
        let de_lado = ha_outra.then(|| self.por_de_lado()).transpose()?;
        fs::rename(rascunho, self.arquivo())?;
        self.eh_da_partida = true;
        Ok(de_lado)
    }

    fn por_de_lado(&self) -> io::Result<String> {
        let nome = (1..)
            .map(|numero| format!("salve_0.antigo-{numero}.json"))
            .find(|nome| !self.pasta.join(nome).exists())
            .expect("os números não acabam");
        fs::rename(self.arquivo(), self.pasta.join(&nome))?;
        Ok(nome)
    }

    /// Apaga a partida, que acabou, e soma aos recordes os `feitos` dela, se contam.
    pub(super) fn encerrar(&mut self, feitos: Option<Recordes>) -> Result<(), ErroDeSalvamento> {
        self.travar()?;
        if std::mem::take(&mut self.eh_da_partida) && self.arquivo().exists() {
            fs::remove_file(self.arquivo())?;
        }
        if let Some(feitos) = feitos {
            let mut recordes = self.recordes()?;
            recordes.somar(feitos);
            let bytes = serde_json::to_vec(&recordes).map_err(io::Error::from)?;
            fs::rename(self.rascunhar(&bytes)?, self.pasta.join(RECORDES))?;
        }
        Ok(())
    }

    pub(crate) fn recordes(&self) -> Result<Recordes, ErroDeSalvamento> {
        match ler(&self.pasta.join(RECORDES)) {
            Err(ErroDeSalvamento::Inexistente) => Ok(Recordes::default()),
            bytes => ler_versionado(&bytes?, |_| {}),
        }
    }

    fn travar(&mut self) -> Result<(), ErroDeSalvamento> {
        if let Trava::Pendente = self.trava {
            fs::create_dir_all(&self.pasta)?;
            let arquivo = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(self.pasta.join("trava"))?;
            self.trava = match arquivo.try_lock() {
                Err(TryLockError::WouldBlock) => Trava::DeOutroJogo,
                // Há pastas de rede sem travas; nelas, é melhor salvar sem trava do que não salvar.
                Ok(()) | Err(TryLockError::Error(_)) => Trava::Nossa { _arquivo: arquivo },
            };
        }
        if let Trava::DeOutroJogo = self.trava { Err(ErroDeSalvamento::EmUso) } else { Ok(()) }
    }

    /// Põe os bytes no disco, num arquivo que ninguém lê.
    fn rascunhar(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        let caminho = self.pasta.join("rascunho.tmp");
        let mut arquivo = File::create(&caminho)?;
        arquivo
            .write_all(bytes)
            .and_then(|()| arquivo.sync_all())
            .inspect_err(|_| _ = fs::remove_file(&caminho))?;
        Ok(caminho)
    }
}

fn ler(caminho: &Path) -> Result<Vec<u8>, ErroDeSalvamento> {
    if !caminho.exists() {
        return Err(ErroDeSalvamento::Inexistente);
    }
    let mut bytes = Vec::new();
    File::open(caminho)?.take(BYTES_MAXIMOS as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
