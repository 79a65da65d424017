//! Roda os executáveis do projeto como um leitor os rodaria.

use std::io::Write;
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

/// Um executável: `Programa(env!("CARGO_BIN_EXE_cap12_mapa"))`.
#[derive(Clone, Copy, Debug)]
pub struct Programa(pub &'static str);

/// O que um programa deixou ao terminar.
#[derive(Debug)]
pub struct Execucao {
    /// O código de saída, se não foi um sinal que o matou.
    pub codigo: Option<i32>,
    /// A saída padrão.
    pub saida: String,
    /// A saída de erros.
    pub erros: String,
}

impl Programa {
    /// Roda com estes argumentos e esta entrada padrão.
    pub fn rodar(self, argumentos: &[&str], entrada: impl AsRef<[u8]>) -> Execucao {
        let mut comando = Command::new(self.0);
        comando
            .args(argumentos)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut filho = comando.spawn().expect("o programa existe");
        let (mut teclado, entrada) =
            (filho.stdin.take().expect("a entrada é um cano"), entrada.as_ref().to_vec());
        std::thread::spawn(move || teclado.write_all(&entrada));
        let fim = filho.wait_with_output().expect("o programa termina");
        let texto = |bytes| String::from_utf8(bytes).expect("o programa escreve UTF-8");
        Execucao { codigo: fim.status.code(), saida: texto(fim.stdout), erros: texto(fim.stderr) }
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

/// O caminho de uma pasta nova e vazia, dentro de `target/`.
pub fn pasta() -> String {
    static CRIADAS: AtomicUsize = AtomicUsize::new(0);
    let nome = format!("rascunhos/{}-{}", process::id(), CRIADAS.fetch_add(1, Ordering::Relaxed));
    let pasta = env::current_exe().expect("o teste sabe onde está").with_file_name(nome);
    let _ = fs::remove_dir_all(&pasta);
    fs::create_dir_all(&pasta).expect("target/ aceita pastas");
    pasta.to_string_lossy().into_owned()
}

/// O caminho de um arquivo novo, com este conteúdo.
pub fn arquivo(conteudo: impl AsRef<[u8]>) -> String {
    let caminho = format!("{}/mapa.txt", pasta());
    fs::write(&caminho, conteudo).expect("target/ aceita arquivos");
    caminho
}
