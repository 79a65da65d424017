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
    // O gancho (hook) é a função que roda num pânico. O nosso devolve o terminal, e só depois
    // mostra a mensagem. Na ordem inversa, a mensagem sumiria junto com a tela do jogo.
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

/// Deixa o terminal como estava antes do jogo.
fn devolver() {
    // `let _ =` ignora o erro: se um dos passos falhar, ainda queremos tentar o outro.
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

fn laco(jogo: &mut Jogo) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    loop {
        let quadro = tela::quadro(jogo);
        desenhar(&tela::colorir(&quadro))?;
        opcoes::entrar_em_panico_se_pedido();
        let Event::Key(tecla) = event::read()? else {
            // Foi outro evento, como a janela mudando de tamanho. Basta desenhar de novo.
            continue;
        };
        // O Windows avisa também quando a tecla é solta, e o herói daria dois passos.
        if tecla.kind == KeyEventKind::Release {
            continue;
        }
        match tecla.code {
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
    for (y, linha) in quadro.lines().enumerate() {
        let y = y as u16;
        queue!(saida, cursor::MoveTo(0, y), Print(linha), Clear(ClearType::UntilNewLine))?;
    }
    queue!(saida, Clear(ClearType::FromCursorDown))?;
    saida.flush()
}
