//! Um pseudoterminal de verdade, em que os testes digitam e cuja tela eles leem. Os prazos só evitam
//! esperar para sempre; nada se cronometra.

use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Pts, Pty};
use rustix::termios::{LocalModes, tcgetattr, tcgetpgrp};

pub struct Terminal {
    pub mestre: Arc<Pty>,
    pub filho: Child,
    pub recebido: Arc<Mutex<Vec<u8>>>,
    modo_inicial: LocalModes,
}

pub fn ate_que(o_que: &str, mut pronto: impl FnMut() -> bool) {
    let comeco = Instant::now();
    while !pronto() {
        assert!(comeco.elapsed() < Duration::from_secs(60), "cansei de esperar: {o_que}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// As duas pontas de um terminal de 80×24.
pub fn pseudoterminal() -> (Pty, Pts) {
    let (mestre, ponta) = pty_process::blocking::open().unwrap();
    mestre.resize(Size::new(24, 80)).unwrap();
    (mestre, ponta)
}

/// Roda o comando numa sessão nova, controlada por este terminal.
pub fn rodar_em(ponta: Pts, comando: Command) -> Child {
    pty_process::blocking::Command::from(comando).spawn(ponta).unwrap()
}

impl Terminal {
    pub fn abrir(comando: Command, esperado: &str) -> Self {
        let (mestre, ponta) = pseudoterminal();
        let terminal = Self {
            modo_inicial: tcgetattr(&mestre).unwrap().local_modes,
            mestre: Arc::new(mestre),
            filho: rodar_em(ponta, comando),
            recebido: Arc::default(),
        };
        let (leitura, destino) = (Arc::clone(&terminal.mestre), Arc::clone(&terminal.recebido));
        thread::spawn(move || {
            let mut pedaco = [0; 4096];
            while let Ok(lidos @ 1..) = leitura.as_ref().read(&mut pedaco) {
                destino.lock().unwrap().extend(&pedaco[..lidos]);
            }
        });
        terminal.esperar(esperado);
        terminal
    }

    pub fn tela(&self) -> vt100::Screen {
        let mut emulador = vt100::Parser::default();
        emulador.process(&self.recebido.lock().unwrap());
        emulador.screen().clone()
    }

    pub fn esperar(&self, texto: &str) {
        ate_que(texto, || self.tela().contents().contains(texto));
    }

    pub fn digitar(&mut self, teclas: &str, esperado: &str) {
        self.mestre.as_ref().write_all(teclas.as_bytes()).unwrap();
        self.esperar(esperado);
    }

    pub fn sinal(&self, nome: &str) {
        // Vai para quem está em primeiro plano, que pode ser um filho do shell.
        let comando = format!("kill -{nome} {}", tcgetpgrp(&self.mestre).unwrap());
        assert!(Command::new("sh").args(["-c", &comando]).status().unwrap().success());
    }

    /// Espera o fim, confere que o terminal foi devolvido e diz se o programa saiu bem.
    pub fn acabou_bem(&mut self) -> bool {
        ate_que("o fim do programa", || self.filho.try_wait().unwrap().is_some());
        self.foi_devolvido();
        self.filho.wait().unwrap().success()
    }

    pub fn foi_devolvido(&self) {
        ate_que("a tela e o cursor de volta", || {
            !self.tela().alternate_screen() && !self.tela().hide_cursor()
        });
        assert_eq!(tcgetattr(&self.mestre).unwrap().local_modes, self.modo_inicial);
        assert!(self.pedidos_sobre_a_roda().ends_with("hr"));
    }

    /// A letra final de cada sequência do modo 1007: `s` guarda, `l` desliga, `h` liga e `r` repõe.
    pub fn pedidos_sobre_a_roda(&self) -> String {
        let recebido = self.recebido.lock().unwrap();
        let texto = String::from_utf8_lossy(&recebido);
        texto.split("\x1b[?1007").skip(1).filter_map(|resto| resto.chars().next()).collect()
    }
}
