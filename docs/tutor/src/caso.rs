//! Como rodar um caso sem correr risco.
//!
//! O código do leitor pode girar para sempre ou estourar a pilha. Por isso cada caso roda num
//! processo filho, que é este mesmo executável chamado de novo, e tem prazo.

use std::fmt::Display;
use std::io::{self, Read};
use std::process::{self, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, panic, thread};

use serde::{Deserialize, Serialize};

use crate::desafio::Desafio;
use crate::panico::Panico;

const PEDIDO_DE_CASO: &str = "TUTOR_CASO";
/// O filho fala com o pai pela mesma saída em que o leitor imprime. Estas marcas separam as vozes.
const MARCA_DO_RESULTADO: &str = "\n\u{1}resultado:";
const MARCAS_DO_CENARIO: [char; 2] = ['\u{2}', '\u{3}'];
const SEGUNDOS_POR_CASO: u64 = 3;
/// De uma saída sem fim, só o final é guardado.
const BYTES_GUARDADOS: usize = 32 * 1024;
const LINHAS_MOSTRADAS: usize = 20;

#[derive(Serialize, Deserialize)]
pub(crate) enum Resultado {
    Passou,
    /// Com o lugar do `todo!()`.
    PorFazer(String),
    Falhou(String),
    Travou(String),
}

impl From<Panico> for Resultado {
    fn from(panico: Panico) -> Self {
        match panico {
            Panico::PorFazer(lugar) => Self::PorFazer(lugar),
            Panico::Falha(queixa) => Self::Falhou(queixa),
        }
    }
}

pub(crate) fn rodar_caso(desafio: &Desafio, indice: usize) -> Resultado {
    let segundos = env::var("TUTOR_SEGUNDOS").ok().and_then(|texto| texto.parse().ok());
    let segundos = segundos.unwrap_or(SEGUNDOS_POR_CASO);
    match chamar_filho(&format!("{indice} {}", desafio.numero), Duration::from_secs(segundos)) {
        Ok((saida, terminou)) => interpretar(&saida, terminou, segundos),
        Err(erro) => Resultado::Falhou(format!("não foi possível rodar o caso: {erro}")),
    }
}

/// Se este processo é um filho, roda o caso pedido e não volta.
pub(crate) fn atender_pedido_de_caso(desafios: &[Desafio]) {
    let Ok(pedido) = env::var(PEDIDO_DE_CASO) else { return };
    let (indice, numero) = pedido.split_once(' ').expect("o pai manda índice e número");
    let desafio =
        desafios.iter().find(|desafio| desafio.numero == numero).expect("o pai conhece o desafio");
    panic::set_hook(Box::new(|panico| concluir(Panico::new(panico).into())));
    (desafio.casos[indice.parse::<usize>().expect("o índice é um número")].1)();
    concluir(Resultado::Passou);
}

/// O filho avisa em que cenário vai entrar. Assim o pai sabe mostrá-lo, mesmo que o filho trave.
pub(crate) fn anunciar_cenario(cenario: impl Display) {
    let [abre, fecha] = MARCAS_DO_CENARIO;
    let aviso = format!("{abre}{cenario}{fecha}");
    println!("{aviso}");
}

pub(crate) fn concluir(resultado: Resultado) -> ! {
    println!("{MARCA_DO_RESULTADO}{}", serde_json::to_string(&resultado).unwrap_or_default());
    process::exit(0)
}

/// O final do que o filho imprimiu, e se ele terminou dentro do prazo.
fn chamar_filho(pedido: &str, prazo: Duration) -> io::Result<(String, bool)> {
    let (mut leitura, escrita) = io::pipe()?;
    let mut filho = Command::new(env::current_exe()?)
        .env(PEDIDO_DE_CASO, pedido)
        .stdin(Stdio::null())
        .stdout(escrita.try_clone()?)
        .stderr(escrita)
        .spawn()?;
    let (canal, fim) = mpsc::channel();
    let leitor = thread::spawn(move || {
        let (mut cauda, mut pedaco) = (Vec::new(), [0; BYTES_GUARDADOS]);
        while let Ok(lidos @ 1..) = leitura.read(&mut pedaco) {
            cauda.drain(..cauda.len().saturating_sub(BYTES_GUARDADOS));
            cauda.extend_from_slice(&pedaco[..lidos]);
        }
        let _ = canal.send(());
        String::from_utf8_lossy(&cauda).into_owned()
    });
    let terminou = fim.recv_timeout(prazo).is_ok();
    filho.kill()?;
    filho.wait()?;
    Ok((leitor.join().unwrap_or_default(), terminou))
}

fn interpretar(saida: &str, terminou: bool, segundos: u64) -> Resultado {
    let (saida, dito) = saida.rsplit_once(MARCA_DO_RESULTADO).unwrap_or((saida, ""));
    let [abre, fecha] = MARCAS_DO_CENARIO;
    let ultimo_cenario = saida.rsplit_once(abre).and_then(|(_, resto)| resto.split_once(fecha));
    let (cenario, impresso) = ultimo_cenario.unwrap_or(("", saida));
    let no_cenario = |queixa: &str| match cenario.trim_end() {
        "" => queixa.to_owned(),
        cenario => format!("O menor cenário em que falha: {cenario}\n\n{queixa}"),
    };
    match serde_json::from_str(dito) {
        Ok(Resultado::Falhou(queixa)) => Resultado::Falhou(no_cenario(&queixa) + &citar(impresso)),
        Ok(resultado) => resultado,
        Err(_) if !terminou => Resultado::Travou(no_cenario(&format!(
            "não terminou em {segundos} s: há um laço sem fim?"
        ))),
        Err(_) if saida.contains("overflowed its stack") => {
            Resultado::Travou(no_cenario("a pilha estourou: há uma recursão sem fim?"))
        }
        Err(_) => Resultado::Travou(no_cenario("o programa acabou no meio do caso")),
    }
}

fn citar(impresso: &str) -> String {
    let linhas: Vec<&str> = impresso.trim().lines().collect();
    if linhas.is_empty() {
        return String::new();
    }
    let ultimas = linhas[linhas.len().saturating_sub(LINHAS_MOSTRADAS)..].join("\n");
    format!("\nO seu código imprimiu:\n{ultimas}")
}
