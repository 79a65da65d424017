//! Como rodar uma função do leitor sem correr risco.
//!
//! A função pode girar para sempre, estourar a pilha ou imprimir sem parar. Por isso ela roda num
//! processo filho, que é este mesmo executável chamado de novo, e tem prazo.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::process::{self, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use super::comeco_e_fim::ComecoEFim;
use super::{Entrada, MOSTRAR_O_IMPRESSO, Ouvinte, Saidas, prazos};
use crate::projeto::encurtar_caminhos;

// O filho manda anúncios ao pai pela mesma saída em que o leitor imprime. Cada anúncio começa com
// uma destas marcas, e vai até o fim da linha.
const MARCA_DO_CENARIO: &str = "\u{1}cenário:";
const MARCA_DO_MOMENTO: &str = "\u{1}momento:";
const MARCA_DO_RESULTADO: &str = "\u{1}resultado:";
/// Dentro de um anúncio, fica no lugar da quebra de linha.
const QUEBRA: &str = "\u{2}";

/// Uma linha maior que isto é lida aos pedaços.
const BYTES_POR_LINHA: u64 = 256 * 1024;

/// Se há um pai escutando. Um `AtomicBool` é um `bool` que várias threads podem ler e escrever.
static EH_FILHO: AtomicBool = AtomicBool::new(false);

// ---- O lado do filho

/// O que um filho faz antes de chamar o código do leitor.
pub fn comecar_como_filho() {
    EH_FILHO.store(true, Ordering::Relaxed);
    thread::spawn(|| {
        let intervalo = Duration::from_millis(500);
        let mut tempo_que_resta = prazos::de_um_teste_do_leitor().saturating_mul(2);
        while !tempo_que_resta.is_zero() {
            thread::sleep(intervalo);
            tempo_que_resta = tempo_que_resta.saturating_sub(intervalo);
            // O texto de um `print!` só sai na próxima quebra de linha, e se perderia num laço sem fim.
            let _ = io::stdout().flush();
        }
        // Já se foi o dobro do maior prazo: o pai morreu, e ninguém mais vai interromper este filho.
        process::exit(1);
    });
}

fn anunciar(marca: &str, texto: impl Display) {
    let numa_linha_so = texto.to_string().replace('\n', QUEBRA);
    println!("{marca}{numa_linha_so}");
}

/// O filho avisa em que cenário vai entrar. Assim o pai pode mostrar o cenário, mesmo que o filho
/// trave.
pub fn anunciar_cenario(cenario: impl Display) {
    anunciar(MARCA_DO_CENARIO, cenario);
}

/// Roda um trecho que chama o código do leitor. O leitor só vê a descrição do `momento` se o trecho
/// travar ou entrar em pânico.
pub fn durante<T>(momento: impl Display, trecho: impl FnOnce() -> T) -> T {
    if !EH_FILHO.load(Ordering::Relaxed) {
        return trecho();
    }
    anunciar(MARCA_DO_MOMENTO, momento);
    let resultado = trecho();
    anunciar(MARCA_DO_MOMENTO, "");
    resultado
}

/// O último anúncio do filho. O resultado deve ter uma linha só.
pub fn anunciar_resultado(resultado: &str) {
    println!("{MARCA_DO_RESULTADO}{resultado}");
}

// ---- O lado do pai

/// Chama este executável com estas variáveis de ambiente, e espera por ele até o fim do prazo.
pub fn chamar_filho(ambiente: &[(&str, &str)], prazo: Duration) -> io::Result<SaidaDoFilho> {
    let mut comando = Command::new(env::current_exe()?);
    for (nome, valor) in ambiente {
        comando.env(nome, valor);
    }
    let mut saida = SaidaDoFilho::default();
    let fim = super::rodar(comando, Entrada::default(), Saidas::Juntas(&mut saida), prazo)?;
    if fim.interrompido && saida.interrupcao.is_none() {
        let segundos = prazo.as_secs();
        saida.interrupcao = Some(format!("não terminou em {segundos} s: há um laço sem fim?"));
    }
    Ok(saida)
}

/// O que o filho escreveu, com os anúncios separados do que o leitor imprimiu.
#[derive(Default)]
pub struct SaidaDoFilho {
    /// O último cenário que o filho anunciou.
    pub cenario: String,
    /// O que o filho estava fazendo, se parou no meio de um [`durante`].
    pub momento: String,
    /// O que o leitor imprimiu no último cenário.
    pub impresso: ComecoEFim,
    /// Fica vazio se o filho não chegou a anunciar o resultado.
    pub resultado: String,
    /// Por que o filho não chegou ao fim, quando o pai consegue saber.
    pub interrupcao: Option<String>,
}

impl Ouvinte for SaidaDoFilho {
    fn ouvir(&mut self, cano: &PipeReader) -> bool {
        let mut cano = BufReader::new(cano);
        loop {
            let mut bytes = Vec::new();
            let mut ate_o_limite = cano.by_ref().take(BYTES_POR_LINHA);
            let lidos = ate_o_limite.read_until(b'\n', &mut bytes).unwrap_or(0);
            if lidos == 0 {
                // O filho fechou a saída, e tudo o que ele escreveu foi lido.
                return true;
            }
            let linha = String::from_utf8_lossy(&bytes);
            self.anotar_linha(linha.trim_end_matches(['\r', '\n']));
        }
    }
}

impl SaidaDoFilho {
    fn anotar_linha(&mut self, linha: &str) {
        if let Some((antes, cenario)) = linha.split_once(MARCA_DO_CENARIO) {
            self.anotar_antes_da_marca(antes);
            self.cenario = cenario.replace(QUEBRA, "\n");
            self.impresso = ComecoEFim::default();
            self.momento.clear();
        } else if let Some((antes, momento)) = linha.split_once(MARCA_DO_MOMENTO) {
            self.anotar_antes_da_marca(antes);
            self.momento = momento.replace(QUEBRA, "\n");
        } else if let Some((antes, resultado)) = linha.split_once(MARCA_DO_RESULTADO) {
            self.anotar_antes_da_marca(antes);
            self.resultado = resultado.into();
        } else if linha.ends_with("has overflowed its stack") {
            self.interrupcao = Some("a pilha estourou: há uma recursão sem fim?".into());
        } else if self.interrupcao.is_none() {
            if MOSTRAR_O_IMPRESSO.load(Ordering::Relaxed) {
                let _ = writeln!(io::stdout(), "{}", encurtar_caminhos(linha));
            }
            self.impresso.acrescentar(linha);
        }
    }

    /// Um `print!` sem quebra de linha deixa o seu texto na mesma linha que o anúncio seguinte.
    fn anotar_antes_da_marca(&mut self, texto: &str) {
        if !texto.is_empty() {
            self.anotar_linha(texto);
        }
    }
}
