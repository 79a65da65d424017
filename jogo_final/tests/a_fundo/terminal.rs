//! Como o jogo trata o terminal: as teclas, a janela, os sinais e a saída.

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use cap12_mapa::TelaAscii;
use cap12_mapa::cli::{self, Opcoes};
use cap12_mapa::terminal::{Aplicativo, Resposta, Tecla};
use pty_process::Size;

use crate::pseudoterminal::{Terminal, ate_que, pseudoterminal, rodar_em};
use crate::*;

fn comando(programa: &str, argumentos: &[&str]) -> Command {
    let mut comando = Command::new(programa);
    comando.args(argumentos).env("TERM", "xterm-256color").env_remove("NO_COLOR");
    comando
}

fn jogo(dados: &str) -> Command {
    comando(PROGRAMA.caminho().to_str().unwrap(), &["--novo", "--semente", "1", "--dados", dados])
}

#[test]
fn toda_saida_devolve_o_terminal_e_salva() {
    for saida in ["q", "\x03", "INT", "TERM", "HUP", "QUIT"] {
        let dados = tutor::pasta();
        let mut terminal = Terminal::abrir(jogo(&dados), "Turno 0");
        assert!(terminal.tela().alternate_screen() && terminal.tela().hide_cursor());
        assert_eq!(terminal.pedidos_sobre_a_roda(), "sl");
        terminal.digitar("D\x1b[D.", "Turno 3"); // com Caps Lock, com a seta e esperando
        if saida.len() == 1 {
            terminal.digitar(saida, "")
        } else {
            terminal.sinal(saida)
        }
        assert!(terminal.acabou_bem(), "{saida:?}");
        assert_eq!(
            abrir_partida(&CATALOGO, salvo_em(&dados).as_bytes()).unwrap().turno(),
            3,
            "{saida:?}"
        );
    }
}

#[test]
fn um_panico_devolve_o_terminal_e_fica_legivel() {
    struct Bomba;
    impl Aplicativo for Bomba {
        fn desenhar(&self, tela: &mut TelaAscii) {
            tela.centralizar(0, "tique-taque", cap12_mapa::Cor::Padrao);
        }
        fn tecla(&mut self, _: Tecla) -> Resposta {
            panic!("primeira linha\nsegunda linha")
        }
    }
    // O programa que entra em pânico é este mesmo teste, chamado de novo dentro do terminal.
    if std::env::var_os("BOMBA").is_some() {
        let argumentos = <Opcoes as clap::Args>::augment_args(clap::Command::new("bomba"))
            .get_matches_from(["bomba"]);
        let _: cli::Saida = <Opcoes as clap::FromArgMatches>::from_arg_matches(&argumentos)
            .unwrap()
            .executar(&mut Bomba);
        return;
    }
    let mut comando = comando(
        std::env::current_exe().unwrap().to_str().unwrap(),
        &["um_panico_devolve", "--nocapture"],
    );
    comando.env("BOMBA", "1");
    comando.env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::abrir(comando, "tique-taque");
    terminal.digitar("x", "\nprimeira linha\nsegunda linha\n");
    assert!(!terminal.acabou_bem());
}

#[test]
fn a_janela_encolhe_ate_1x1_e_se_recupera() {
    let mut terminal = Terminal::abrir(jogo(&tutor::pasta()), "Turno 0");
    // Só depois de atender a uma tecla é certo que o programa já escuta o terminal.
    terminal.digitar(".", "Turno 1");
    for (cols, rows, esperado) in [(50, 10, "A janela tem 50x10"), (1, 1, "4"), (80, 24, "Turno 1")]
    {
        terminal.recebido.lock().unwrap().clear();
        terminal.mestre.resize(Size::new(rows, cols)).unwrap();
        terminal.esperar(esperado);
    }
    terminal.digitar(".", "Turno 2");
    terminal.digitar("q", "");
    assert!(terminal.acabou_bem());
}

#[test]
fn esc_colado_a_outra_tecla_sao_duas_teclas() {
    for (bytes, roteiro) in [("i\x1bx", "i{esc}x{esc}"), ("i\x1b\x1b[A", "i{esc}{cima}{esc}")] {
        let (dados, esperados) = (tutor::pasta(), tutor::pasta());
        let mut terminal = Terminal::abrir(jogo(&dados), "Turno 0");
        terminal.digitar(&format!("{bytes}\x1b\x03"), "");
        assert!(terminal.acabou_bem());
        PROGRAMA.saida(&["--novo", "--dados", &esperados, "--teclas", roteiro]);
        assert!(salvo_em(&dados) == salvo_em(&esperados), "{roteiro}");
    }
}

#[test]
fn um_esc_sozinho_nao_espera_outra_tecla() {
    let mut terminal = Terminal::abrir(
        comando(PROGRAMA.caminho().to_str().unwrap(), &["--dados", &tutor::pasta()]),
        "Novo",
    );
    terminal.digitar("3", "Ford");
    terminal.digitar("\x1b", "Novo Jogo");
    terminal.filho.kill().unwrap();
}

#[test]
fn uma_seta_partida_depois_do_esc_anda_para_o_lado_certo() {
    let (dados, esperados) = (tutor::pasta(), tutor::pasta());
    let mut terminal = Terminal::abrir(jogo(&dados), "Turno 0");
    terminal.digitar("?", "Esc volta");
    terminal.digitar("\x1b", "q sai");
    terminal.digitar("[D", "Turno 1");
    terminal.digitar("q", "");
    assert!(terminal.acabou_bem());
    PROGRAMA.saida(&["--novo", "--dados", &esperados, "--teclas", "?{esc}{esquerda}"]);
    assert!(salvo_em(&dados) == salvo_em(&esperados));
}

#[test]
fn um_texto_colado_chega_inteiro_e_com_os_acentos() {
    let mut terminal = Terminal::abrir(
        comando(PROGRAMA.caminho().to_str().unwrap(), &["--dados", &tutor::pasta()]),
        "Novo",
    );
    let enchimento = "\x1b[3~".repeat(1500); // a tecla Delete, que não faz nada
    let colado = format!("1{enchimento}\rNguye\u{302}\u{303}n O\u{323}\u{300}s\u{323}un\r");
    terminal.digitar(&colado, "Turno 0");
    terminal.esperar("Nguyê\u{303}n O\u{323}\u{300}s\u{323}un");
    terminal.filho.kill().unwrap();
}

#[test]
fn a_janela_que_muda_junto_com_uma_tecla_nao_se_perde() {
    let mut terminal = Terminal::abrir(jogo(&tutor::pasta()), "Turno 0");
    for cols in 50..55 {
        terminal.mestre.as_ref().write_all(b".").unwrap();
        terminal.mestre.resize(Size::new(10, cols)).unwrap();
        terminal.digitar(".", &format!("A janela tem {cols}x10"));
    }
    terminal.filho.kill().unwrap();
}

/// O jogo num shell com controle de tarefas, que roda `depois` quando ele para e se aperta Enter.
fn jogo_no_shell(dados: &str, depois: &str) -> Terminal {
    let roteiro = format!("set -m; \"$0\" --novo --dados \"$1\"; echo parado; read x; {depois}");
    Terminal::abrir(
        comando("sh", &["-c", &roteiro, PROGRAMA.caminho().to_str().unwrap(), dados]),
        "Turno 0",
    )
}

#[test]
fn suspender_devolve_o_terminal_e_fg_o_retoma() {
    for (com_tecla, depois) in [(true, "fg"), (false, "fg"), (true, "bg; fg")] {
        let mut terminal = jogo_no_shell(&tutor::pasta(), depois);
        if com_tecla {
            terminal.digitar("\x1a", "")
        } else {
            terminal.sinal("TSTP")
        }
        terminal.esperar("parado");
        terminal.foi_devolvido();
        terminal.digitar("\n", "Turno 0");
        assert!(terminal.pedidos_sobre_a_roda().ends_with("hrsl"));
        terminal.digitar(".", "Turno 1");
        terminal.digitar("q", "");
        assert!(terminal.acabou_bem(), "{depois}");
    }
}

#[test]
fn encerrar_um_jogo_suspenso_o_salva() {
    let dados = tutor::pasta();
    let mut terminal = jogo_no_shell(&dados, "kill %1; bg; read x");
    terminal.digitar(".\x1a", "parado");
    terminal.digitar("\n", "Partida salva");
    assert_eq!(abrir_partida(&CATALOGO, salvo_em(&dados).as_bytes()).unwrap().turno(), 1);
    terminal.digitar("\n", "");
    assert!(terminal.acabou_bem());
}

#[test]
fn sem_um_shell_ctrl_z_nao_para_o_jogo() {
    let mut terminal = Terminal::abrir(jogo(&tutor::pasta()), "Turno 0");
    terminal.digitar("\x1a.", "Turno 1");
    terminal.filho.kill().unwrap();
}

#[test]
fn com_no_color_nao_sai_cor() {
    for (valor, tem_cor) in [("", true), ("1", false)] {
        let mut comando = jogo(&tutor::pasta());
        comando.env("NO_COLOR", valor);
        let mut terminal = Terminal::abrir(comando, "q sai");
        assert_eq!(
            String::from_utf8_lossy(&terminal.recebido.lock().unwrap()).contains("[38;"),
            tem_cor
        );
        terminal.filho.kill().unwrap();
    }
}

#[test]
fn fechar_o_terminal_encerra_e_salva_mesmo_sem_sighup() {
    for de_controle in [true, false] {
        let (dados, (mut mestre, ponta)) = (tutor::pasta(), pseudoterminal());
        let mut filho = if de_controle {
            rodar_em(ponta, jogo(&dados))
        } else {
            let copia = || ponta.as_fd().try_clone_to_owned().unwrap();
            jogo(&dados).stdin(copia()).stdout(copia()).stderr(copia()).spawn().unwrap()
        };
        let mut visto = Vec::new();
        while !String::from_utf8_lossy(&visto).contains("descansa") {
            let mut pedaco = [0; 4096];
            let lidos = mestre.read(&mut pedaco).unwrap();
            assert_ne!(lidos, 0);
            visto.extend(&pedaco[..lidos]);
        }
        fs::remove_file(format!("{dados}/salve_0.json")).unwrap();
        drop(mestre);
        ate_que("o fim do programa", || filho.try_wait().unwrap().is_some());
        assert!(filho.wait().unwrap().success() && !salvo_em(&dados).is_empty());
    }
}

#[test]
fn um_cano_fechado_encerra_em_silencio() {
    let (leitura, escrita) = std::io::pipe().unwrap();
    drop(leitura);
    let fim = Command::new(PROGRAMA.caminho())
        .args(["--dados", &tutor::pasta()])
        .stdin(Stdio::null())
        .stdout(escrita)
        .output()
        .unwrap();
    assert_eq!((fim.status.code(), fim.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn esperar_uma_tecla_nao_gasta_cpu() {
    let mut terminal = Terminal::abrir(jogo(&tutor::pasta()), "q sai");
    let pasta = format!("/proc/{}/task", terminal.filho.id());
    // Se o processo acorda ou gira, o tempo de CPU ou as trocas de contexto de alguma thread mudam.
    let atividade = || -> String {
        let threads = fs::read_dir(&pasta).unwrap().map(|thread| thread.unwrap().path());
        let estados = threads.map(|thread| fs::read_to_string(thread.join("status")).unwrap());
        estados
            .flat_map(|estado| {
                estado
                    .lines()
                    .filter(|linha| linha.contains("ctxt") || linha.starts_with("State"))
                    .map(String::from)
                    .collect::<Vec<_>>()
            })
            .collect()
    };
    ate_que("meio segundo sem acordar", || {
        let antes = atividade();
        thread::sleep(Duration::from_millis(500));
        antes == atividade() && !antes.contains("running")
    });
    terminal.digitar(".", "Turno 1");
    terminal.filho.kill().unwrap();
}
