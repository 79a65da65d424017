//! O teclado do Windows, cujo console entrega eventos prontos. Os testes rodam em qualquer sistema.

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::entrada::Entrada;
use crate::Direcao;
use crate::plataforma::portatil::tecla::Tecla;

/// O que se digita, até o console fechar.
#[cfg_attr(unix, expect(dead_code))]
pub(super) fn ler_teclas() -> impl Iterator<Item = Entrada> {
    let mut teclado = Teclado::default();
    std::iter::from_fn(|| event::read().ok()).filter_map(move |evento| match evento {
        Event::Key(tecla) => teclado.receber(tecla),
        Event::Resize(..) => Some(Entrada::Redesenhar),
        _ => None,
    })
}

/// O Windows avisa também quando a tecla sobe, e isso não é outro passo. Só que um código Alt
/// (Alt+135 é `ç`) chega assim: como uma tecla que sobe sem ter descido.
#[derive(Default)]
struct Teclado {
    /// As letras que desceram e ainda não subiram, em minúsculas: o Shift pode ser solto antes.
    apertadas: Vec<String>,
    acabou_de_descer: bool,
}

impl Teclado {
    fn receber(&mut self, evento: KeyEvent) -> Option<Entrada> {
        let desceu = evento.kind != KeyEventKind::Release;
        let vem_de_uma_descida = std::mem::replace(&mut self.acabou_de_descer, desceu);
        // Só valem códigos de letras fora do ASCII. Como nenhuma é um comando, um engano aqui
        // nunca custa um turno.
        let letra = match evento.code {
            KeyCode::Char(letra) if letra.is_alphabetic() && !letra.is_ascii() => letra,
            _ if desceu => return traduzir(evento),
            _ => return None,
        };
        let minuscula = letra.to_lowercase().to_string();
        let estava_apertada = self.apertadas.contains(&minuscula);
        self.apertadas.retain(|outra| *outra != minuscula);
        if desceu {
            self.apertadas.push(minuscula);
        }
        let so_soltou = !desceu && (estava_apertada || vem_de_uma_descida);
        if so_soltou { None } else { traduzir(evento) }
    }
}

fn traduzir(evento: KeyEvent) -> Option<Entrada> {
    // AltGr chega como Ctrl+Alt, e é com ele que o teclado ABNT2 digita `/` e `?`.
    let ctrl = evento.modifiers.contains(KeyModifiers::CONTROL)
        && !evento.modifiers.contains(KeyModifiers::ALT);
    let tecla = match evento.code {
        KeyCode::Char('c' | 'C') if ctrl => return Some(Entrada::Fim),
        KeyCode::Char('l' | 'L') if ctrl => return Some(Entrada::Redesenhar),
        KeyCode::Char('h') if ctrl => Tecla::Apagar,
        KeyCode::Char('j') if ctrl => Tecla::Enter,
        KeyCode::Char(caractere) if !ctrl => Tecla::Caractere(caractere),
        KeyCode::Up => Tecla::Seta(Direcao::Norte),
        KeyCode::Down => Tecla::Seta(Direcao::Sul),
        KeyCode::Right => Tecla::Seta(Direcao::Leste),
        KeyCode::Left => Tecla::Seta(Direcao::Oeste),
        KeyCode::Enter => Tecla::Enter,
        KeyCode::Esc => Tecla::Esc,
        KeyCode::Tab => Tecla::Tab,
        KeyCode::Backspace => Tecla::Apagar,
        KeyCode::F(1) => Tecla::F1,
        _ => return None,
    };
    Some(Entrada::Tecla(tecla))
}

#[cfg(test)]
mod testes {
    use super::*;

    fn com(caractere: char, modificadores: KeyModifiers) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(caractere), modificadores)
    }

    /// O texto que sai destes eventos: `+a` é a tecla que desce, e `-a`, a que sobe.
    fn digitado(eventos: &str) -> String {
        let mut teclado = Teclado::default();
        let entradas = eventos.split(' ').filter_map(|evento| {
            let kind =
                if evento.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let tecla = com(evento.chars().last().unwrap(), KeyModifiers::NONE);
            match teclado.receber(KeyEvent { kind, ..tecla })? {
                Entrada::Tecla(Tecla::Caractere(letra)) => Some(letra),
                outra => panic!("{outra:?}"),
            }
        });
        entradas.collect()
    }

    #[test]
    fn soltar_uma_tecla_nao_conta_e_segurar_conta() {
        assert_eq!(digitado("+d +d -d"), "dd");
        assert_eq!(digitado("+Ç +a -a -ç"), "Ça");
        assert_eq!(digitado("+? -/ +2 -é"), "?2"); // o Shift subiu antes da tecla
        assert_eq!(digitado("-´ +á -a"), "á"); // uma tecla morta
    }

    #[test]
    fn um_codigo_alt_digita_a_sua_letra() {
        assert_eq!(digitado("+a -a -ç -ã +o -o +ç -ç -ç"), "açãoçç");
    }

    #[test]
    fn altgr_digita_e_ctrl_sozinho_nao() {
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        for caractere in ['?', 'c'] {
            assert_eq!(
                traduzir(com(caractere, altgr)),
                Some(Entrada::Tecla(Tecla::Caractere(caractere)))
            );
        }
        assert_eq!(traduzir(com('c', KeyModifiers::CONTROL)), Some(Entrada::Fim));
        assert_eq!(traduzir(com('w', KeyModifiers::CONTROL)), None);
    }
}
