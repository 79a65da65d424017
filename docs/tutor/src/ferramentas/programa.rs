//! Roda os executáveis do projeto como um leitor os rodaria.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use crate::compilacao::compilar;
use crate::processos::execucao::{Execucao, Gravador};
use crate::processos::{self, Entrada, Saidas};

const SEM_PRAZO: Duration = Duration::MAX;

/// Um executável.
#[derive(Clone, Copy, Debug)]
pub enum Programa {
    /// O executável do pacote que está sendo testado, como `cap12_mapa`.
    DoPacote(&'static str),
    /// O executável que está neste caminho.
    Em(&'static Path),
}

impl Programa {
    /// Onde o executável está agora.
    pub fn caminho(self) -> &'static Path {
        static DO_PACOTE: OnceLock<PathBuf> = OnceLock::new();
        match self {
            Self::Em(caminho) => caminho,
            Self::DoPacote(nome) => DO_PACOTE.get_or_init(|| executavel_do_pacote(nome)),
        }
    }

    /// Roda com estes argumentos e esta entrada padrão.
    pub fn rodar(self, argumentos: &[&str], entrada: impl AsRef<[u8]>) -> Execucao {
        let mut comando = Command::new(self.caminho());
        comando.args(argumentos).current_dir(crate::raiz());
        let entrada = Entrada { bytes: entrada.as_ref().to_vec(), fica_aberta: false };
        let mut saida = Gravador::sem_limite();
        let mut erros = Gravador::sem_limite();
        let saidas = Saidas::Separadas { saida: &mut saida, erros: &mut erros };
        let fim = processos::rodar(comando, entrada, saidas, SEM_PRAZO).expect("o programa existe");
        Execucao {
            codigo: fim.codigo,
            saida: String::from_utf8(saida.bytes).expect("o programa escreve UTF-8"),
            erros: String::from_utf8(erros.bytes).expect("o programa escreve UTF-8"),
            travou: fim.interrompido,
        }
    }

    /// A saída de uma execução que tem de dar certo.
    #[track_caller]
    pub fn saida(self, argumentos: &[&str]) -> String {
        let execucao = self.rodar(argumentos, "");
        assert_eq!(execucao.codigo, Some(0), "{argumentos:?}: {}", execucao.erros);
        execucao.saida
    }

    /// A tela depois destas teclas. Confere também que, com `--ascii`, ela cabe em 7 bits.
    #[track_caller]
    pub fn tela(self, argumentos: &[&str], teclas: &str) -> String {
        let simples = self.saida(&[argumentos, &["--ascii", "--teclas", teclas]].concat());
        assert!(simples.is_ascii(), "{simples}");
        self.saida(&[argumentos, &["--teclas", teclas]].concat())
    }

    /// A mensagem de uma execução que tem de falhar com este código.
    #[track_caller]
    pub fn erro(self, codigo: i32, argumentos: &[&str]) -> String {
        let execucao = self.rodar(argumentos, "");
        assert_eq!(execucao.codigo, Some(codigo), "{argumentos:?}: {execucao:?}");
        execucao.erros
    }
}

/// Um cargo recente passa esse caminho a cada teste. A um cargo mais antigo, é preciso perguntar.
fn executavel_do_pacote(nome: &str) -> PathBuf {
    if let Some(caminho) = env::var_os(format!("CARGO_BIN_EXE_{nome}")) {
        return caminho.into();
    }
    let compilados = compilar(&[(nome, "cenarios")]).expect("o cargo roda");
    compilados.executavel(nome).unwrap_or_else(|erros| panic!("{erros}"))
}
