//> 3
//! O mesmo laço, num terminal de verdade: cada tecla vale na hora, e um quadro cobre o anterior.

use std::io::{self, Write};
use std::panic;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use super::jogo::Jogo;
use super::{opcoes, tela};

pub fn jogar(jogo: &mut Jogo) -> io::Result<()> {
    // Num pânico, a tela volta antes de a mensagem sair. Senão, a mensagem sumiria com ela.
    let mostrar_a_mensagem = panic::take_hook();
    panic::set_hook(Box::new(move |panico| {
        devolver();
        mostrar_a_mensagem(panico);
    }));
    // Sem `?` aqui: mesmo que o laço acabe num erro, o terminal tem de ser devolvido.
    let fim = laco(jogo);
    devolver();
    fim
}

fn devolver() {
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

fn laco(jogo: &mut Jogo) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    loop {
        desenhar(&tela::colorir(&tela::quadro(jogo)))?;
        opcoes::entrar_em_panico_se_pedido();
        let Event::Key(tecla) = event::read()? else { continue };
        match tecla.code {
            // O Windows avisa também quando a tecla é solta, e o herói daria dois passos.
            _ if tecla.kind == KeyEventKind::Release => {}
            KeyCode::Char('c') if tecla.modifiers == KeyModifiers::CONTROL => return Ok(()),
            KeyCode::Char('q') => return Ok(()),
            KeyCode::Char(letra) => jogo.tecla(letra),
            _ => {}
        }
    }
}

fn desenhar(quadro: &str) -> io::Result<()> {
    // Juntar tudo e mandar de uma vez evita que a tela pisque.
    let mut saida = io::BufWriter::new(io::stdout());
    // No modo cru, `\n` desce sem voltar à margem. Por isso cada linha diz onde começa.
    for (y, linha) in (0..).zip(quadro.lines()) {
        queue!(saida, cursor::MoveTo(0, y), Print(linha), Clear(ClearType::UntilNewLine))?;
    }
    queue!(saida, Clear(ClearType::FromCursorDown))?;
    saida.flush()
}
