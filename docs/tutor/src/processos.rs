//! Como rodar outro programa. Quem precisa ler o que o programa escreve passa por [`rodar`].

pub mod comeco_e_fim;
pub mod execucao;
pub mod executavel;
pub mod filho;
pub mod prazos;

use std::io::{self, PipeReader, Write};
use std::process::{Child, Command, ExitCode};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Com `--nocapture`, tudo o que o código do leitor imprime aparece no terminal.
pub static MOSTRAR_O_IMPRESSO: AtomicBool = AtomicBool::new(false);

/// O que o programa recebe na entrada padrão.
#[derive(Default)]
pub struct Entrada {
    pub bytes: Vec<u8>,
    /// Se a entrada continua aberta depois do último byte, como a de um teclado.
    pub fica_aberta: bool,
}

/// Quem lê uma saída do programa, enquanto o programa roda.
pub trait Ouvinte: Send {
    /// Lê do cano. Devolve `true` se chegou ao fim, e `false` se desistiu antes.
    fn ouvir(&mut self, cano: &PipeReader) -> bool;
}

/// Para onde vão a saída padrão e a saída de erros.
pub enum Saidas<'a> {
    /// As duas vão para o mesmo ouvinte, na ordem em que foram escritas.
    Juntas(&'a mut dyn Ouvinte),
    Separadas {
        saida: &'a mut dyn Ouvinte,
        erros: &'a mut dyn Ouvinte,
    },
}

/// Como o programa acabou.
pub struct Fim {
    /// O código de saída, se o programa chegou a dar um.
    pub codigo: Option<i32>,
    /// Se fomos nós que o interrompemos, porque o prazo acabou ou porque um ouvinte desistiu.
    pub interrompido: bool,
}

/// Roda o comando, entrega aos ouvintes o que ele escreve, e o interrompe se o prazo acabar.
pub fn rodar(
    mut comando: Command,
    entrada: Entrada,
    saidas: Saidas,
    prazo: Duration,
) -> io::Result<Fim> {
    let ouvintes = ligar_as_saidas(&mut comando, saidas)?;
    let (leitura, mut teclado) = io::pipe()?;
    let processo = comando.stdin(leitura).spawn()?;
    // Enquanto o comando existe, ele mantém os canos abertos, e a leitura nunca chegaria ao fim.
    drop(comando);

    // A entrada só acaba quando todas as cópias do teclado são fechadas.
    let copia_do_teclado = if entrada.fica_aberta { Some(teclado.try_clone()?) } else { None };
    thread::spawn(move || {
        // Não é um erro se o programa acaba sem ler a entrada.
        let _ = teclado.write_all(&entrada.bytes);
    });

    let fim = esperar(processo, ouvintes, prazo);
    drop(copia_do_teclado);
    fim
}

/// Um ouvinte, e o cano de que ele lê.
type OuvinteLigado<'a> = (&'a mut dyn Ouvinte, PipeReader);

fn ligar_as_saidas<'a>(
    comando: &mut Command,
    saidas: Saidas<'a>,
) -> io::Result<Vec<OuvinteLigado<'a>>> {
    let (leitura, escrita) = io::pipe()?;
    match saidas {
        Saidas::Juntas(ouvinte) => {
            comando.stdout(escrita.try_clone()?).stderr(escrita);
            Ok(vec![(ouvinte, leitura)])
        }
        Saidas::Separadas { saida, erros } => {
            let (leitura_dos_erros, escrita_dos_erros) = io::pipe()?;
            comando.stdout(escrita).stderr(escrita_dos_erros);
            Ok(vec![(saida, leitura), (erros, leitura_dos_erros)])
        }
    }
}

/// Cada ouvinte lê numa thread, e avisa por um canal quando acaba. Assim, a espera pode ter prazo.
fn esperar(
    mut processo: Child,
    mut ouvintes: Vec<OuvinteLigado>,
    prazo: Duration,
) -> io::Result<Fim> {
    let quantos = ouvintes.len();
    let (canal, avisos) = mpsc::channel();
    thread::scope(|escopo| {
        // Os canos são só emprestados. Se um ouvinte desiste, o cano continua aberto, e o programa
        // não quebra por escrever nele.
        for (ouvinte, cano) in &mut ouvintes {
            let canal = canal.clone();
            escopo.spawn(move || canal.send(ouvinte.ouvir(cano)));
        }
        for _ in 0..quantos {
            let chegou_ao_fim = avisos.recv_timeout(prazo).unwrap_or(false);
            if !chegou_ao_fim {
                processo.kill()?;
                processo.wait()?;
                return Ok(Fim { codigo: None, interrompido: true });
            }
        }
        Ok(Fim { codigo: processo.wait()?.code(), interrompido: false })
    })
}

/// Roda outro programa neste mesmo terminal, e devolve o código de saída dele.
pub fn rodar_neste_terminal(comando: &mut Command) -> io::Result<ExitCode> {
    match comando.status()?.code() {
        Some(codigo) => Ok(ExitCode::from(codigo as u8)),
        None => Ok(ExitCode::FAILURE),
    }
}
