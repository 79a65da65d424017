//! O jogo do zero, visto por fora: um programa que recebe argumentos e uma entrada, e tem prazo
//! para acabar.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs};

use super::execucao::{Execucao, Gravador};
use super::{Entrada, MOSTRAR_O_IMPRESSO, Saidas};
use crate::projeto::encurtar_caminhos;

/// Com esta variável de ambiente, o executável de teste vira o nosso programa.
pub const PEDIDO_DO_NOSSO: &str = "TUTOR_NOSSO";
/// Um programa que escreve mais que isto está num laço sem fim.
const BYTES_DE_SAIDA: u64 = 4 * 1024 * 1024;

/// De quem é o programa.
#[derive(Clone, PartialEq)]
pub enum Autoria {
    /// A nossa solução, que está dentro do próprio executável de teste.
    Nosso,
    /// O programa do leitor, que foi compilado neste caminho.
    DoLeitor(PathBuf),
}

/// O programa que está sendo conferido.
#[derive(Clone)]
pub struct Executavel {
    autoria: Autoria,
    pasta: PathBuf,
    /// Compartilhado entre os clones, porque cada passo é conferido com um clone.
    travou: Arc<AtomicBool>,
    prazo: Duration,
}

impl Executavel {
    pub(crate) fn new(autoria: Autoria, prazo: Duration) -> Self {
        Self { autoria, pasta: crate::pasta().into(), travou: Arc::default(), prazo }
    }

    /// O nosso programa, rodando na mesma pasta.
    pub fn nosso(&self) -> Self {
        Self { autoria: Autoria::Nosso, travou: Arc::default(), ..self.clone() }
    }

    /// A pasta de rascunho em que o programa roda.
    pub fn pasta(&self) -> &Path {
        &self.pasta
    }

    /// Escreve um arquivo na pasta de rascunho, e devolve o caminho do arquivo.
    pub fn escrever(&self, nome: &str, conteudo: impl AsRef<[u8]>) -> String {
        let caminho = self.pasta.join(nome);
        fs::write(&caminho, conteudo).expect("a pasta de rascunho aceita arquivos");
        caminho.to_string_lossy().into_owned()
    }

    /// Quanto esperar pelo programa. Depois que ele trava uma vez, a espera é menor.
    pub fn prazo(&self) -> Duration {
        if self.ja_travou() { self.prazo / 10 } else { self.prazo }
    }

    /// Se alguma execução já teve de ser interrompida.
    pub fn ja_travou(&self) -> bool {
        self.travou.load(Ordering::Relaxed)
    }

    /// O comando que abre o programa.
    pub fn comando(&self, argumentos: &[String]) -> Command {
        let mut comando = match &self.autoria {
            Autoria::DoLeitor(caminho) => Command::new(caminho),
            Autoria::Nosso => {
                let mut comando = Command::new(env::current_exe().expect("o teste sabe onde está"));
                comando.env(PEDIDO_DO_NOSSO, "1");
                comando
            }
        };
        comando.args(argumentos).current_dir(&self.pasta);
        comando
    }

    /// Roda o programa. Com `fica_aberta`, a entrada não acaba depois do texto, como num teclado.
    pub fn rodar(&self, argumentos: &[String], entrada: &str, fica_aberta: bool) -> Execucao {
        let entrada = Entrada { bytes: entrada.into(), fica_aberta };
        let execucao = match self.tentar_rodar(argumentos, entrada) {
            Ok(execucao) => execucao,
            Err(erro) => Execucao { erros: erro.to_string(), ..Execucao::default() },
        };
        if execucao.travou {
            self.travou.store(true, Ordering::Relaxed);
        }
        if MOSTRAR_O_IMPRESSO.load(Ordering::Relaxed) && self.autoria != Autoria::Nosso {
            let _ = write!(io::stdout(), "{}{}", execucao.saida, execucao.erros);
        }
        execucao
    }

    fn tentar_rodar(&self, argumentos: &[String], entrada: Entrada) -> io::Result<Execucao> {
        let mut saida = Gravador::com_limite(BYTES_DE_SAIDA);
        let mut erros = Gravador::com_limite(BYTES_DE_SAIDA);
        let saidas = Saidas::Separadas { saida: &mut saida, erros: &mut erros };
        let fim = super::rodar(self.comando(argumentos), entrada, saidas, self.prazo())?;
        Ok(Execucao {
            codigo: fim.codigo,
            saida: String::from_utf8_lossy(&saida.bytes).into_owned(),
            erros: encurtar_caminhos(&String::from_utf8_lossy(&erros.bytes)),
            travou: fim.interrompido,
        })
    }
}
