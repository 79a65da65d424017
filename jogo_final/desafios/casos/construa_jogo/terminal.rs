//! O jogo do leitor num terminal de mentira, que só os sistemas Unix oferecem assim.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Child;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::termios::{LocalModes, tcgetattr};
use tutor::{Conferencia, Enganos, Executavel, Queixa, exigir};

use crate::cena::{Roteiro, em};
use crate::quadro::{Quadro, quadros};
use crate::sorteios::{letras_ate, teclas_ate};

const SALA: &str = "######\n#@...#\n#....#\n######";

/// Com folga, para que um painel comprido não quebre no meio de um valor.
const COLUNAS: NonZeroU16 = NonZeroU16::new(120).unwrap();
const LINHAS: NonZeroU16 = NonZeroU16::new(30).unwrap();

struct Terminal {
    mestre: Arc<Pty>,
    jogo: Child,
    emulador: Arc<Mutex<vt100::Parser>>,
    prazo: Duration,
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.jogo.kill();
        let _ = self.jogo.wait();
    }
}

impl Terminal {
    fn abrir(jogo: &Executavel, cena: &Roteiro) -> Result<Self, Queixa> {
        let abrir = || -> pty_process::Result<Self> {
            let (mestre, ponta) = pty_process::blocking::open()?;
            mestre.resize(Size::new(LINHAS.get(), COLUNAS.get()))?;
            let mut comando = jogo.comando(&cena.argumentos(jogo));
            comando.env("TERM", "xterm-256color").env_remove("RUST_BACKTRACE");
            let prazo = jogo.prazo();
            let jogo = Command::from(comando).spawn(ponta)?;
            let emulador = Arc::new(Mutex::new(vt100::Parser::new(LINHAS, COLUNAS, 0)));
            Ok(Self { mestre: Arc::new(mestre), jogo, emulador, prazo })
        };
        let terminal =
            abrir().map_err(|erro| Queixa::new(format!("o terminal não abriu: {erro}")))?;
        let leitura = Arc::clone(&terminal.mestre);
        let emulador = Arc::clone(&terminal.emulador);
        thread::spawn(move || {
            let mut pedaco = [0; 4096];
            while let Ok(lidos @ 1..) = leitura.as_ref().read(&mut pedaco) {
                emulador.lock().expect("ninguém quebra com a trava").process(&pedaco[..lidos]);
            }
        });
        Ok(terminal)
    }

    fn tela(&self) -> vt100::Screen {
        self.emulador.lock().expect("ninguém quebra com a trava").screen().clone()
    }

    fn esta_cru(&self) -> bool {
        let normal = LocalModes::ICANON | LocalModes::ECHO;
        tcgetattr(&self.mestre).is_ok_and(|modo| !modo.local_modes.contains(normal))
    }

    fn digitar(&self, teclas: &str) {
        let _ = self.mestre.as_ref().write_all(teclas.as_bytes());
    }

    /// Espera até que a condição valha. Se o prazo acaba antes, mostra a tela.
    fn esperar(&mut self, falta: &str, mut condicao: impl FnMut(&mut Self) -> bool) -> Conferencia {
        let comeco = Instant::now();
        while !condicao(self) {
            let tela = self.tela().contents();
            exigir(
                comeco.elapsed() < self.prazo,
                format_args!("{falta} A tela ficou assim:\n{tela}"),
            )?;
            thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    }

    /// Espera que a tela tenha o nosso quadro de depois destas teclas.
    fn esperar_o_quadro(&mut self, jogo: &Executavel, teclas: &str, passo: usize) -> Conferencia {
        let cena = em(SALA, teclas);
        self.esperar_ver(&cena, &cena.ultimo_quadro(&jogo.nosso())?, passo)
    }

    /// Espera que a tela tenha um quadro só, alinhado, e igual a este no que já é regra no `passo`.
    fn esperar_ver(&mut self, cena: &Roteiro, esperado: &Quadro, passo: usize) -> Conferencia {
        let falta = format!(
            "{cena}\nNum terminal, sem Enter, esperava ver só este quadro:\n{}{}",
            esperado.desenho(),
            esperado.resumo(passo, esperado)
        );
        self.esperar(&falta, |terminal| {
            let linhas = Vec::from_iter(terminal.tela().rows(0, COLUNAS.get()));
            let barras = linhas.iter().filter(|linha| linha.trim_start().starts_with('|'));
            let margens = Vec::from_iter(barras.map(|linha| linha.find('|')));
            let alinhado = margens.windows(2).all(|par| par[0] == par[1]);
            match &quadros(&linhas.join("\n"))[..] {
                [dele] => alinhado && cena.mesmo_quadro(dele, esperado, passo).is_ok(),
                _ => false,
            }
        })
    }

    fn esperar_o_fim(&mut self, quando: &str, codigo: i32) -> Conferencia {
        self.esperar(
            &format!("{quando}, o jogo deve acabar com o código {codigo}."),
            |terminal| {
                terminal.jogo.try_wait().ok().flatten().and_then(|fim| fim.code()) == Some(codigo)
            },
        )?;
        let falta = format!("{quando}, o modo cru deve ser desligado.");
        (self.esperar(&falta, |terminal| !terminal.esta_cru()))
            .lembrete_se(codigo != 0, "um pânico pula o fim do main; use panic::set_hook")?;
        let falta = format!("{quando}, falta o LeaveAlternateScreen.");
        self.esperar(&falta, |terminal| !terminal.tela().alternate_screen())?;
        let falta = format!("{quando}, o cursor continua escondido: falta o cursor::Show.");
        self.esperar(&falta, |terminal| !terminal.tela().hide_cursor())
    }

    /// Um jogo aberto, à espera da primeira tecla.
    fn pronto(jogo: &Executavel, cena: &Roteiro) -> Result<Self, Queixa> {
        let mut terminal = Self::abrir(jogo, cena)?;
        terminal.esperar(
            "Num terminal, o jogo deve ligar o modo cru e ir para a tela alternativa.",
            |terminal| terminal.esta_cru() && terminal.tela().alternate_screen(),
        )?;
        terminal.esperar_o_quadro(jogo, "", 2).lembrete("no modo cru, \\n desce sem voltar à margem: use MoveTo, ou \\r\\n. E nada aparece antes de um flush",
        )?;
        Ok(terminal)
    }
}

pub fn cada_tecla_vale_na_hora(jogo: &Executavel) -> Conferencia {
    let mut terminal = Terminal::pronto(jogo, &em(SALA, ""))?;
    terminal.digitar("d");
    terminal
        .esperar_o_quadro(jogo, "d", 2)
        .lembrete("volte ao canto da tela antes de cada quadro")?;
    // Assim um terminal avisa que o `d` foi solto. O do Windows sempre avisa.
    terminal.digitar("\x1b[100;1:3us");
    terminal.esperar_o_quadro(jogo, "ds", 2).lembrete("soltar uma tecla também gera um evento, como no Windows. Ignore os de KeyEventKind::Release",
    )?;
    // Aqui só o mapa conta: o `c` vira a tecla de comprar, e é a loja que confere se ele gasta um turno.
    terminal.digitar("cd");
    terminal
        .esperar_o_quadro(jogo, "dscd", 1)
        .lembrete("sem o Ctrl, o c é uma letra como as outras")
}

/// Joga pelos dois laços com tudo o que o jogo já tem, menos o `u`, que é conferido no passo dele.
/// Pelo caminho, a bolsa e o `Vejo:` encolhem, e assim aparecem as sobras de um quadro anterior.
pub fn os_dois_lacos_concordam(jogo: &Executavel) -> Conferencia {
    let passo = passo_do_painel(&em(SALA, "").ultimo_quadro(jogo)?);
    let letras = letras_ate(passo);
    let coisas = "$$/!&z".replace(|letra| !letras.contains(letra), ".");
    let conhecidas = teclas_ate(passo);
    let teclas = "swdddddc32v1ddda.".replace(|tecla| !conhecidas.contains(tecla), "");
    como_por_linhas(jogo, &em(&format!("#@{coisas}#\n#.#######"), &teclas), passo)
        .lembrete("os dois laços entregam as mesmas teclas às regras, e cada quadro cobre o anterior por inteiro: use Clear")
}

pub fn desfaz_tambem(jogo: &Executavel) -> Conferencia {
    como_por_linhas(jogo, &em(SALA, "dsuud"), 11)
        .lembrete("os dois laços entregam todas as teclas ao mesmo lugar")
}

/// O último passo que já tem todos os seus rótulos no painel, até o anterior ao do `u`.
fn passo_do_painel(quadro: &Quadro) -> usize {
    quadro.rotulo_que_falta().map_or(10, |(passo, _)| passo - 1)
}

/// Depois de cada tecla, a tela tem de mostrar o que o mesmo jogo imprime no laço de linhas.
fn como_por_linhas(jogo: &Executavel, cena: &Roteiro, passo: usize) -> Conferencia {
    // Se o jogo quebra no laço de linhas, quem se queixa é o passo da regra que quebrou.
    let Ok(esperados) = cena.quadros(jogo) else { return Ok(()) };
    let mut terminal = Terminal::abrir(jogo, cena)?;
    for (feitas, esperado) in esperados.iter().enumerate() {
        terminal.esperar_ver(
            &cena.com_teclas(&cena.teclas[..feitas]),
            &esperado.sem_frases(),
            passo,
        )?;
        terminal.digitar(cena.teclas.get(feitas..=feitas).unwrap_or_default());
    }
    Ok(())
}

pub fn sair_devolve_o_terminal(jogo: &Executavel) -> Conferencia {
    [("q", "Depois do q"), ("\x03", "Depois de Ctrl-C")].into_iter().try_for_each(
        |(tecla, quando)| {
            let mut terminal = Terminal::pronto(jogo, &em(SALA, ""))?;
            terminal.digitar(tecla);
            terminal
                .esperar_o_fim(quando, 0)
                .lembrete_se(tecla != "q", "no modo cru, Ctrl-C é uma tecla como as outras")
        },
    )
}

pub fn o_panico_devolve_o_terminal(jogo: &Executavel) -> Conferencia {
    let mut terminal = Terminal::abrir(jogo, &em(SALA, "").com("--panico"))?;
    terminal.esperar_o_fim("Com --panico", 101)?;
    let falta = "Com --panico, a mensagem deve ficar à vista.";
    terminal.esperar(falta, |terminal| terminal.tela().contents().contains("de propósito")).lembrete("uma mensagem escrita na tela alternativa some com ela. Um Drop chega tarde; devolva o terminal no gancho",
    )
}

pub fn sair_salva(jogo: &Executavel) -> Conferencia {
    let arquivo = jogo.pasta().join("terminal.json");
    let mut terminal = Terminal::pronto(jogo, &em(SALA, "").com("--salve terminal.json"))?;
    terminal.digitar("q");
    terminal.esperar_o_fim("Depois do q", 0)?;
    exigir(std::fs::remove_file(arquivo).is_ok(), "Num terminal, com --salve, o q não gravou nada.")
        .lembrete("grave num lugar só, por onde os dois laços passam ao acabar")
}
