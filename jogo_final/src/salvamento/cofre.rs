//! A pasta de dados.
//!
//! Três cuidados protegem a última partida salva. Grava-se num arquivo ao lado, que só depois de
//! chegar ao disco toma o lugar do outro. Uma trava impede dois jogos de gravar na mesma pasta. E o
//! arquivo de uma partida que não é a que se está jogando nunca é apagado: é posto de lado.

use std::io;
use std::path::{Path, PathBuf};

use cap12_mapa::pagina::Navegador;

use super::armazem::Armazem;
use super::formato::{abrir, ler_versionado, serializar};
use super::nativo::{self, Disco};
use super::no_navegador::NoNavegador;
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

    /// Um cofre no armazenamento do navegador, com chaves que começam pelo nome da pasta.
    pub(crate) fn no_navegador(navegador: &'static dyn Navegador, pasta: &str) -> Self {
        Self::no_armazem(NoNavegador(navegador), pasta.into())
    }

    fn no_armazem(armazem: impl Armazem + 'static, pasta: PathBuf) -> Self {
        Self { pasta, armazem: Box::new(armazem), eh_da_partida: false }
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
        let de_lado = if ha_outra { Some(self.por_de_lado(PARTIDA)?) } else { None };
        self.armazem.renomear(&rascunho, &self.arquivo())?;
        self.eh_da_partida = true;
        Ok(de_lado)
    }

    /// Dá ao arquivo o primeiro nome livre, como `salve_0.antigo-1.json`, e devolve esse nome.
    fn por_de_lado(&self, arquivo: &str) -> io::Result<String> {
        let mut numero = 1;
        loop {
            let nome = arquivo.replace(".json", &format!(".antigo-{numero}.json"));
            let destino = self.pasta.join(&nome);
            if !self.armazem.existe(&destino) {
                self.armazem.renomear(&self.pasta.join(arquivo), &destino)?;
                return Ok(nome);
            }
            numero += 1;
        }
    }

    /// Apaga a partida que acabou, e soma os `feitos` dela aos recordes.
    ///
    /// Um arquivo de recordes que não abre é posto de lado. Nesse caso, o resultado traz o novo nome
    /// do arquivo e o defeito dele.
    pub(super) fn encerrar(
        &mut self,
        feitos: Option<Recordes>,
    ) -> Result<Option<(String, ErroDeSalvamento)>, ErroDeSalvamento> {
        self.travar()?;
        let era_da_partida = self.eh_da_partida;
        self.eh_da_partida = false;
        if era_da_partida && self.tem_partida() {
            self.armazem.apagar(&self.arquivo())?;
        }
        let Some(feitos) = feitos else { return Ok(None) };
        let (mut recordes, defeito) = match self.recordes() {
            Ok(recordes) => (recordes, None),
            // O arquivo pode estar bom, e abrir da próxima vez.
            Err(erro @ ErroDeSalvamento::Disco(_)) => return Err(erro),
            Err(defeito) => (Recordes::default(), Some(defeito)),
        };
        recordes.somar(feitos);
        let bytes = serde_json::to_vec(&recordes).map_err(io::Error::from)?;
        let rascunho = self.rascunhar(&bytes)?;
        let mut de_lado = None;
        if let Some(defeito) = defeito {
            let nome = self.por_de_lado(RECORDES)?;
            de_lado = Some((nome, defeito));
        }
        self.armazem.renomear(&rascunho, &self.pasta.join(RECORDES))?;
        Ok(de_lado)
    }

    pub(crate) fn recordes(&self) -> Result<Recordes, ErroDeSalvamento> {
        match self.ler(&self.pasta.join(RECORDES)) {
            Ok(bytes) => ler_versionado(bytes),
            Err(ErroDeSalvamento::Inexistente) => Ok(Recordes::default()),
            Err(erro) => Err(erro),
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
