//! A pasta de dados.
//!
//! Três cuidados protegem a última partida salva. Grava-se num arquivo ao lado, que só depois de
//! chegar ao disco toma o lugar do outro. Uma trava impede dois jogos de gravar na mesma pasta. E o
//! arquivo de uma partida que não é a que se está jogando nunca é apagado: é posto de lado.

use std::io;
use std::path::{Path, PathBuf};

use super::armazem::Armazem;
use super::formato::{abrir, ler_versionado, serializar};
use super::nativo::{self, Disco};
use super::{BYTES_MAXIMOS, ErroDeSalvamento, Recordes};
use crate::regras::{Catalogo, Partida, Retrato};

const PARTIDA: &str = "salve_0.json";
const RECORDES: &str = "recordes.json";

/// Onde a partida e os recordes são guardados.
#[derive(Debug)]
pub struct Cofre {
    pasta: PathBuf,
    armazem: Box<dyn Armazem>,
    /// Se o arquivo salvo é o da partida em curso.
    eh_da_partida: bool,
}

impl Cofre {
    /// Um cofre nesta pasta, que só é criada quando houver o que guardar.
    pub fn new(pasta: PathBuf) -> Self {
        Self::no_armazem(Disco::default(), pasta)
    }

    /// Um cofre que guarda os arquivos em outro lugar que não o disco.
    #[doc(hidden)]
    pub fn no_armazem(armazem: impl Armazem + 'static, pasta: PathBuf) -> Self {
        Self { pasta, armazem: Box::new(armazem), eh_da_partida: false }
    }

    /// A pasta de dados do sistema, se ele tem uma.
    pub fn pasta_padrao() -> Option<PathBuf> {
        Self::pasta_de("masmorra_ascii")
    }

    pub(crate) fn pasta_de(jogo: &str) -> Option<PathBuf> {
        nativo::pasta_de(jogo)
    }

    /// O caminho do arquivo da partida.
    pub fn arquivo(&self) -> PathBuf {
        self.pasta.join(PARTIDA)
    }

    pub(crate) fn tem_partida(&self) -> bool {
        self.armazem.existe(&self.arquivo())
    }

    /// Abre a partida salva, para continuá-la. Dando errado, o arquivo fica como está.
    pub fn carregar(&mut self, catalogo: &'static Catalogo) -> Result<Partida, ErroDeSalvamento> {
        // Numa pasta em que não se pode escrever, ainda se pode jogar.
        if self.tem_partida() && matches!(self.travar(), Err(ErroDeSalvamento::EmUso)) {
            return Err(ErroDeSalvamento::EmUso);
        }
        let partida = abrir(catalogo, self.ler(&self.arquivo())?)?;
        self.eh_da_partida = true;
        Ok(partida)
    }

    /// Avisa que a próxima partida a gravar é outra.
    pub(super) fn trocar_de_partida(&mut self) {
        self.eh_da_partida = false;
    }

    /// Guarda a partida. Se havia outra, devolve o nome com que ela foi posta de lado.
    pub(crate) fn gravar(
        &mut self,
        catalogo: &Catalogo,
        retrato: Retrato,
    ) -> Result<Option<String>, ErroDeSalvamento> {
        self.travar()?;
        let rascunho = self.rascunhar(&serializar(catalogo, retrato)?)?;
        let ha_outra = !self.eh_da_partida && self.tem_partida();
        let de_lado = ha_outra.then(|| self.por_de_lado()).transpose()?;
        self.armazem.renomear(&rascunho, &self.arquivo())?;
        self.eh_da_partida = true;
        Ok(de_lado)
    }

    fn por_de_lado(&self) -> io::Result<String> {
        let nome = (1..)
            .map(|numero| format!("salve_0.antigo-{numero}.json"))
            .find(|nome| !self.armazem.existe(&self.pasta.join(nome)))
            .expect("os números não acabam");
        self.armazem.renomear(&self.arquivo(), &self.pasta.join(&nome))?;
        Ok(nome)
    }

    /// Apaga a partida, que acabou, e soma aos recordes os `feitos` dela, se contam.
    pub(super) fn encerrar(&mut self, feitos: Option<Recordes>) -> Result<(), ErroDeSalvamento> {
        self.travar()?;
        if std::mem::take(&mut self.eh_da_partida) && self.tem_partida() {
            self.armazem.apagar(&self.arquivo())?;
        }
        if let Some(feitos) = feitos {
            let mut recordes = self.recordes()?;
            recordes.somar(feitos);
            let bytes = serde_json::to_vec(&recordes).map_err(io::Error::from)?;
            self.armazem.renomear(&self.rascunhar(&bytes)?, &self.pasta.join(RECORDES))?;
        }
        Ok(())
    }

    pub(crate) fn recordes(&self) -> Result<Recordes, ErroDeSalvamento> {
        match self.ler(&self.pasta.join(RECORDES)) {
            Err(ErroDeSalvamento::Inexistente) => Ok(Recordes::default()),
            bytes => ler_versionado(bytes?, |igual| igual),
        }
    }

    fn travar(&mut self) -> Result<(), ErroDeSalvamento> {
        if self.armazem.travar(&self.pasta)? { Ok(()) } else { Err(ErroDeSalvamento::EmUso) }
    }

    /// Guarda os bytes num arquivo que ninguém lê.
    fn rascunhar(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        let caminho = self.pasta.join("rascunho.tmp");
        self.armazem.escrever(&caminho, bytes)?;
        Ok(caminho)
    }

    fn ler(&self, caminho: &Path) -> Result<Vec<u8>, ErroDeSalvamento> {
        if !self.armazem.existe(caminho) {
            return Err(ErroDeSalvamento::Inexistente);
        }
        Ok(self.armazem.ler(caminho, BYTES_MAXIMOS as u64 + 1)?)
    }
}
