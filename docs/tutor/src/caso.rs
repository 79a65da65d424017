//! Um caso, e como rodá-lo sem correr risco.
//!
//! O código do leitor pode girar para sempre ou estourar a pilha. Por isso cada caso roda num
//! processo filho, que é este mesmo executável chamado de novo, e tem prazo.

use std::io::{self, Read};
use std::panic::{self, PanicHookInfo};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use crate::Cena;

const PEDIDO_DE_CASO: &str = "TUTOR_CASO";
/// Separa o que o leitor imprimiu do resultado, que o filho imprime por último.
const MARCA: &str = "\n\u{1}tutor:";
const POR_FAZER: &str = "por fazer em ";
const SEGUNDOS_POR_CASO: u64 = 3;
/// De uma saída sem fim, só o final é guardado.
const BYTES_GUARDADOS: usize = 16 * 1024;
const LINHAS_MOSTRADAS: usize = 20;

/// Uma regra do enunciado, e o código que entra em pânico se ela for quebrada.
pub struct Caso(pub &'static str, pub fn());

/// Tudo o que confere e encena um desafio.
pub struct Desafio {
    /// O número, como em `34.1`.
    pub numero: &'static str,
    /// Os casos. Todos têm de passar pelo código do leitor.
    pub casos: &'static [Caso],
    /// Monta a cena, a partir de uma semente.
    pub cena: fn(u64) -> Cena,
}

pub(crate) enum Resultado {
    Passou,
    /// Com o lugar do `todo!()`.
    PorFazer(String),
    Falhou(String),
    Travou(String),
}

impl Desafio {
    /// O nome do alvo de teste: `desafio_34_1`.
    pub(crate) fn alvo(&self) -> String {
        format!("desafio_{}", self.numero.to_lowercase().replace('.', "_"))
    }

    pub(crate) fn rodar_caso(&self, indice: usize) -> Resultado {
        let segundos = env::var("TUTOR_SEGUNDOS")
            .ok()
            .and_then(|texto| texto.parse().ok())
            .unwrap_or(SEGUNDOS_POR_CASO);
        match chamar_filho(&format!("{} {indice}", self.numero), Duration::from_secs(segundos)) {
            Ok(Some(saida)) => interpretar(&saida),
            Ok(None) => {
                Resultado::Travou(format!("não terminou em {segundos} s: há um laço sem fim?"))
            }
            Err(erro) => Resultado::Falhou(format!("não foi possível rodar o caso: {erro}")),
        }
    }
}

/// Se este processo é um filho, roda o caso pedido e não volta.
pub(crate) fn atender_pedido_de_caso(desafios: &[Desafio]) {
    let Ok(pedido) = env::var(PEDIDO_DE_CASO) else { return };
    let (numero, indice) = pedido.split_once(' ').expect("o pai manda número e índice");
    let desafio =
        desafios.iter().find(|desafio| desafio.numero == numero).expect("o pai conhece o desafio");
    panic::set_hook(Box::new(|panico| concluir(&explicar(panico))));
    (desafio.casos[indice.parse::<usize>().expect("o índice é um número")].1)();
    concluir("passou");
}

/// A queixa de um caso se explica sozinha; de um pânico do leitor, é preciso dizer onde foi.
fn explicar(panico: &PanicHookInfo) -> String {
    let mensagem = mensagem_de(panico);
    let Some(lugar) = panico.location() else { return mensagem };
    let onde = encurtar(&lugar.to_string());
    let arquivo = Path::new(lugar.file());
    if eh_por_fazer(&mensagem) {
        format!("{POR_FAZER}{onde}")
    } else if arquivo.ends_with("casos.rs") || arquivo.ends_with("apoio.rs") {
        mensagem
    } else {
        format!("pânico em {onde}: {mensagem}")
    }
}

fn concluir(resultado: &str) -> ! {
    println!("{MARCA}{resultado}");
    process::exit(0)
}

pub(crate) fn mensagem_de(panico: &PanicHookInfo) -> String {
    let carga = panico.payload();
    carga
        .downcast_ref::<String>()
        .cloned()
        .or(carga.downcast_ref::<&str>().map(|&texto| texto.into()))
        .unwrap_or_default()
}

/// Assim começam as mensagens de `todo!()` e de `unimplemented!()`.
pub(crate) fn eh_por_fazer(mensagem: &str) -> bool {
    mensagem.starts_with("not yet implemented") || mensagem.starts_with("not implemented")
}

/// Tira de um caminho a volta que o `#[path]` dá até o arquivo do leitor.
pub fn encurtar(texto: &str) -> String {
    let mut texto = texto.to_owned();
    while let Some(fim) = texto.find("../../desafio_") {
        let Some(inicio) = texto[..fim].rfind("casos") else { break };
        texto.replace_range(inicio..fim + "../../".len(), "");
    }
    texto
}

/// O final do que o filho imprimiu, ou `None` se o prazo acabou antes dele.
fn chamar_filho(pedido: &str, prazo: Duration) -> io::Result<Option<String>> {
    let (mut leitura, escrita) = io::pipe()?;
    let mut filho = Command::new(env::current_exe()?)
        .env(PEDIDO_DE_CASO, pedido)
        .stdin(Stdio::null())
        .stdout(escrita.try_clone()?)
        .stderr(escrita)
        .spawn()?;
    let (canal, saida) = mpsc::channel();
    thread::spawn(move || {
        let (mut cauda, mut pedaco) = (Vec::new(), [0; BYTES_GUARDADOS]);
        while let Ok(lidos @ 1..) = leitura.read(&mut pedaco) {
            cauda.drain(..cauda.len().saturating_sub(BYTES_GUARDADOS));
            cauda.extend_from_slice(&pedaco[..lidos]);
        }
        canal.send(String::from_utf8_lossy(&cauda).into_owned())
    });
    let saida = saida.recv_timeout(prazo).ok();
    filho.kill()?;
    filho.wait()?;
    Ok(saida)
}

fn interpretar(saida: &str) -> Resultado {
    let Some((impresso, resultado)) = saida.rsplit_once(MARCA) else {
        return if saida.contains("overflowed its stack") {
            Resultado::Travou("a pilha estourou: há uma recursão sem fim?".into())
        } else {
            Resultado::Falhou("o programa acabou no meio do caso".into())
        };
    };
    let resultado = resultado.trim_end();
    if resultado == "passou" {
        return Resultado::Passou;
    }
    if let Some(lugar) = resultado.strip_prefix(POR_FAZER) {
        return Resultado::PorFazer(lugar.into());
    }
    let linhas: Vec<&str> = impresso.trim().lines().collect();
    if linhas.is_empty() {
        return Resultado::Falhou(resultado.into());
    }
    let ultimas = linhas[linhas.len().saturating_sub(LINHAS_MOSTRADAS)..].join("\n");
    Resultado::Falhou(format!("{resultado}\nO seu código imprimiu:\n{ultimas}"))
}
