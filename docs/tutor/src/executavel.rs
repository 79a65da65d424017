//! Um programa inteiro, visto por fora: recebe argumentos e uma entrada, e tem prazo para acabar.

use std::fmt::{self, Display};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{env, fs, thread};

use crate::filho::{ECOAR, Pontas, segundos_por_caso};
use crate::panico::encurtar;

/// Com esta variável de ambiente, o executável de teste vira o nosso programa.
pub(crate) const PEDIDO_DO_NOSSO: &str = "TUTOR_NOSSO";
/// Quem escreve mais que isto está num laço sem fim.
const BYTES_DE_SAIDA: u64 = 4 << 20;

/// O programa que está sendo conferido.
#[derive(Clone)]
pub struct Executavel {
    /// Sem caminho, é o nosso.
    caminho: Option<PathBuf>,
    pasta: PathBuf,
    travou: Arc<AtomicBool>,
    prazo: Duration,
}

/// O que um programa deixou ao acabar, ou ao ser interrompido.
#[derive(Default)]
pub struct Corrida {
    /// O código de saída, se ele chegou a dar um.
    pub codigo: Option<i32>,
    /// A saída padrão.
    pub saida: String,
    /// A saída de erros.
    pub erros: String,
    travou: bool,
}

impl Corrida {
    /// Se o programa acabou bem sem dizer nada, como faz um `main` vazio.
    pub fn esta_calada(&self) -> bool {
        self.codigo == Some(0) && self.saida.is_empty() && self.erros.is_empty()
    }
}

impl Display for Corrida {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.codigo {
            _ if self.travou => writeln!(f, "O programa não acabou: há um laço sem fim?"),
            Some(101) => writeln!(f, "O programa entrou em pânico."),
            Some(codigo) => writeln!(f, "O programa saiu com {codigo}."),
            None => writeln!(f, "O programa foi derrubado."),
        }?;
        for (nome, texto) in [("Na saída padrão", &self.saida), ("Na de erros", &self.erros)] {
            let mut pontas = Pontas::default();
            texto.trim().lines().for_each(|linha| pontas.anotar(linha));
            if !texto.trim().is_empty() {
                write!(f, "\n{nome}, escreveu:\n{pontas}")?;
            }
        }
        Ok(())
    }
}

impl Executavel {
    pub(crate) fn new(caminho: Option<PathBuf>, prazo_em_casos: u64) -> Self {
        let prazo = Duration::from_secs(segundos_por_caso().saturating_mul(prazo_em_casos));
        Self { caminho, pasta: crate::pasta().into(), travou: Arc::default(), prazo }
    }

    /// O nosso programa, rodando na mesma pasta.
    pub fn nosso(&self) -> Self {
        Self { caminho: None, travou: Arc::default(), ..self.clone() }
    }

    /// A pasta de rascunho em que o programa roda.
    pub fn pasta(&self) -> &Path {
        &self.pasta
    }

    /// Escreve um arquivo nessa pasta, e devolve o caminho dele.
    pub fn escrever(&self, nome: &str, conteudo: impl AsRef<[u8]>) -> String {
        let caminho = self.pasta.join(nome);
        fs::write(&caminho, conteudo).expect("a pasta de rascunho aceita arquivos");
        caminho.to_string_lossy().into_owned()
    }

    /// Quanto esperar pelo programa. Depois que ele trava uma vez, a paciência é menor.
    pub fn prazo(&self) -> Duration {
        if self.ja_travou() { self.prazo / 10 } else { self.prazo }
    }

    /// Se alguma corrida já esgotou o prazo.
    pub fn ja_travou(&self) -> bool {
        self.travou.load(Ordering::Relaxed)
    }

    /// O comando que abre o programa.
    pub fn comando(&self, argumentos: &[String]) -> Command {
        let este = || env::current_exe().expect("o teste sabe onde está");
        let mut comando = Command::new(self.caminho.clone().unwrap_or_else(este));
        if self.caminho.is_none() {
            comando.env(PEDIDO_DO_NOSSO, "1");
        }
        comando.args(argumentos).current_dir(&self.pasta);
        comando
    }

    /// Roda o programa. Com `segurar`, a entrada não acaba depois do texto, como num teclado.
    pub fn rodar(&self, argumentos: &[String], entrada: &str, segurar: bool) -> Corrida {
        let corrida = self.tentar_rodar(argumentos, entrada, segurar);
        let corrida = corrida
            .unwrap_or_else(|erro| Corrida { erros: erro.to_string(), ..Corrida::default() });
        self.travou.fetch_or(corrida.travou, Ordering::Relaxed);
        if ECOAR.load(Ordering::Relaxed) && self.caminho.is_some() {
            let _ = write!(io::stdout(), "{}{}", corrida.saida, corrida.erros);
        }
        corrida
    }

    fn tentar_rodar(
        &self,
        argumentos: &[String],
        entrada: &str,
        segurar: bool,
    ) -> io::Result<Corrida> {
        let ((saida, escrita), (erros, queixas)) = (io::pipe()?, io::pipe()?);
        let mut filho = self
            .comando(argumentos)
            .stdin(Stdio::piped())
            .stdout(escrita)
            .stderr(queixas)
            .spawn()?;
        // Um programa que ainda não lê a entrada pode acabar antes de ela ser escrita.
        let _ = filho.stdin.as_ref().map(|mut teclado| teclado.write_all(entrada.as_bytes()));
        let _teclado = filho.stdin.take().filter(|_| segurar);

        let (canal, fins) = mpsc::channel();
        let ouvintes = [saida, erros].map(|cano| {
            let canal = canal.clone();
            thread::spawn(move || {
                let (mut cano, mut bytes) = (cano.take(BYTES_DE_SAIDA), Vec::new());
                let _ = cano.read_to_end(&mut bytes);
                let _ = canal.send(cano.limit() > 0);
                // O cano volta aberto, para que o programa não quebre por escrever nele.
                (String::from_utf8_lossy(&bytes).into_owned(), cano)
            })
        });
        let acabou = (0..2).all(|_| fins.recv_timeout(self.prazo()) == Ok(true));
        if !acabou {
            filho.kill()?;
        }
        let codigo = filho.wait()?.code().filter(|_| acabou);
        let [saida, erros] =
            ouvintes.map(|ouvinte| ouvinte.join().map(|(texto, _)| texto).unwrap_or_default());
        Ok(Corrida { codigo, saida, erros: encurtar(&erros), travou: !acabou })
    }
}
