//! As chamadas do passo 3 do jogo do leitor.

use std::io::{self, Write, stdout};

fn espiar() -> io::Result<()> {
    use crossterm::terminal::{self, *};
    use crossterm::{cursor, execute};

    terminal::enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen)?;
    execute!(stdout(), cursor::Hide)?;

    execute!(stdout(), Clear(ClearType::All))?;
    execute!(stdout(), cursor::MoveTo(0, 0))?;
    // No modo cru, \n desce sem voltar à margem.
    print!("Aperte s.\r\n");
    stdout().flush()?;
    esperar_o_sim()?;

    execute!(stdout(), cursor::Show)?;
    execute!(stdout(), LeaveAlternateScreen)?;
    terminal::disable_raw_mode()
}

fn esperar_o_sim() -> io::Result<()> {
    use crossterm::event::{self, *};

    // loop é o while (true) do Dart.
    loop {
        // Há outros eventos, como os do mouse.
        if let Event::Key(tecla) = event::read()? {
            if tecla.kind == KeyEventKind::Release {
                continue;
            }
            if tecla.code == KeyCode::Char('s') {
                return Ok(());
            }
        }
    }
}

fn avisar_no_panico() {
    // Esta é a função que escreve a mensagem.
    let antigo = std::panic::take_hook();
    // Box::new guarda a closure numa caixa.
    // Com move, ela vira dona de antigo.
    std::panic::set_hook(Box::new(move |panico| {
        eprintln!("A masmorra desabou!");
        antigo(panico);
    }));
}

struct Vela;

// Depois de `let _vela = Vela;`, o Rust chama
// drop no fim do bloco, até num ? ou num pânico.
impl Drop for Vela {
    fn drop(&mut self) {
        println!("A vela se apaga.");
    }
}
