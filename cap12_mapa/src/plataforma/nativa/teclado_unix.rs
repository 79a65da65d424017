//! O teclado do Linux e do macOS, onde as teclas chegam como bytes: a seta para cima é `ESC [ A`.
//!
//! O leitor do crossterm não serve aqui. Ele toma um Esc seguido de outra tecla por Alt, e de dois
//! Esc seguidos faz um só, de modo que Esc e uma seta viram Esc, `[` e `A`.

use std::io;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{read, retry_on_intr};

use super::entrada::Entrada;
use crate::Direcao;
use crate::plataforma::portatil::tecla::Tecla;

const ESC: u8 = 0x1b;
/// Um `ESC` pode ser a tecla Esc ou o começo de uma sequência: só o silêncio depois dele decide.
const ESPERA_DO_ESC: Timespec = Timespec { tv_sec: 0, tv_nsec: 30_000_000 };
/// Uma conexão lenta pode partir uma tecla em duas.
const ESPERA_DO_RESTO: Timespec = Timespec { tv_sec: 0, tv_nsec: 500_000_000 };
const MAIOR_SEQUENCIA: usize = 64;

/// O que se digita, até o terminal fechar.
pub(super) fn ler_teclas() -> impl Iterator<Item = Entrada> {
    let mut fila = Fila::default();
    std::iter::from_fn(move || {
        let prazo = fila.prazo();
        let teclado = io::stdin();
        let mut vigiado = [PollFd::new(&teclado, PollFlags::IN)];
        retry_on_intr(|| poll(&mut vigiado, prazo)).ok()?;
        let silencio = prazo.is_some() && !vigiado[0].revents().contains(PollFlags::IN);
        if !silencio {
            let mut pedaco = [0; 1024];
            let Ok(lidos @ 1..) = retry_on_intr(|| read(&teclado, &mut pedaco)) else {
                return None;
            };
            fila.bytes.extend(&pedaco[..lidos]);
        }
        Some(fila.decifrar(silencio))
    })
    .flatten()
}

/// Os bytes que ainda não viraram teclas.
#[derive(Default)]
struct Fila {
    bytes: Vec<u8>,
    /// Quantos prazos venceram com um `ESC` sozinho na fila. No primeiro, ele sai como a tecla Esc,
    /// mas continua aqui: se chegar um `[D` atrasado, é uma seta, e não `[` e `D`.
    silencios: u8,
}

impl Fila {
    /// Quanto esperar pelo próximo byte. `None` é para sempre.
    fn prazo(&self) -> Option<&'static Timespec> {
        match (&self.bytes[..], self.silencios) {
            ([], _) | ([ESC], 2..) => None,
            // Muito depois do Esc, um `[` só é o resto de uma sequência se não vier sozinho.
            ([ESC], 0) | (_, 2..) => Some(&ESPERA_DO_ESC),
            _ => Some(&ESPERA_DO_RESTO),
        }
    }

    /// Tira da fila as teclas completas. Depois de um `silencio`, só um `ESC` fica para trás.
    fn decifrar(&mut self, silencio: bool) -> Vec<Entrada> {
        if silencio && self.bytes == [ESC] {
            self.silencios += 1;
            return if self.silencios == 1 { vec![Entrada::Tecla(Tecla::Esc)] } else { Vec::new() };
        }
        let mut entradas = Vec::new();
        let mut resto = &self.bytes[..];
        while !resto.is_empty() {
            let (entrada, usados) = match (primeira(resto), resto) {
                (Some(inteira), _) => inteira,
                (None, _) if !silencio && resto.len() < MAIOR_SEQUENCIA => break,
                (None, [ESC, _]) => (Some(Entrada::Tecla(Tecla::Esc)), 1),
                (None, _) => (None, resto.len()),
            };
            let ja_saiu = std::mem::take(&mut self.silencios) > 0 && usados == 1;
            if let Some(entrada) = entrada
                && !ja_saiu
            {
                entradas.push(entrada);
            }
            resto = &resto[usados..];
        }
        self.bytes = resto.to_vec();
        entradas
    }
}

/// A primeira tecla, se tem uso, e quantos bytes ela ocupa. `None` se ainda não chegou inteira.
fn primeira(bytes: &[u8]) -> Option<(Option<Entrada>, usize)> {
    let (tecla, usados) = match bytes {
        [] | [ESC] | [ESC, b'O'] | [ESC, b'[', b'['] => return None,
        // F1 a F5, no console do Linux.
        [ESC, b'[', b'[', b'A', ..] => (Some(Tecla::F1), 4),
        [ESC, b'[', b'[', b'B'..=b'E', ..] => (None, 4),
        [ESC, b'[', resto @ ..] | [ESC, b'O', resto @ ..] => {
            // Os números do meio dizem, por exemplo, que o Shift estava apertado.
            let numeros = resto.iter().position(|byte| !matches!(byte, b'0'..=b'?'))?;
            match resto[numeros] {
                b'@'..=b'~' | b'$' => (especial(&bytes[1..numeros + 3]), numeros + 3),
                _ => (Some(Tecla::Esc), 1),
            }
        }
        [ESC, ..] => (Some(Tecla::Esc), 1),
        [0x03, ..] => return Some((Some(Entrada::Fim), 1)), // Ctrl-C
        [0x0c, ..] => return Some((Some(Entrada::Redesenhar), 1)), // Ctrl-L
        [0x1a, ..] => return Some((Some(Entrada::Suspender), 1)), // Ctrl-Z
        [b'\r' | b'\n', ..] => (Some(Tecla::Enter), 1),
        [b'\t', ..] => (Some(Tecla::Tab), 1),
        [0x08 | 0x7f, ..] => (Some(Tecla::Apagar), 1),
        _ => {
            let inicio = &bytes[..bytes.len().min(4)];
            match inicio.utf8_chunks().next()?.valid().chars().next() {
                Some(letra) if letra.is_control() => (None, letra.len_utf8()),
                Some(letra) => (Some(Tecla::Caractere(letra)), letra.len_utf8()),
                None => (None, str::from_utf8(inicio).err()?.error_len()?),
            }
        }
    };
    Some((tecla.map(Entrada::Tecla), usados))
}

/// A tecla de uma sequência, sem o `ESC` que a abre.
fn especial(sequencia: &[u8]) -> Option<Tecla> {
    Some(match sequencia {
        [.., b'A'] => Tecla::Seta(Direcao::Norte),
        [.., b'B'] => Tecla::Seta(Direcao::Sul),
        [.., b'C'] => Tecla::Seta(Direcao::Leste),
        [.., b'D'] => Tecla::Seta(Direcao::Oeste),
        // Sem números, `[P` é o Delete do terminal st.
        [b'O', .., b'P'] | [b'[', b'1', b';', .., b'P'] => Tecla::F1,
        b"[11~" | [b'[', b'1', b'1', b';', .., b'~'] => Tecla::F1,
        _ => return None,
    })
}

#[cfg(test)]
mod testes {
    use super::*;
    use crate::Sorte;
    use crate::terminal::Roteiro;

    #[test]
    fn as_teclas_sao_as_mesmas_onde_quer_que_os_bytes_se_partam() {
        let casos: [(&[u8], &str); 11] = [
            (b"\x1bx\x1b\r\x1b\x1b", "{esc}x{esc}{enter}{esc}{esc}"),
            (b"\x1b\x1b[A\x1b\x1bOB", "{esc}{cima}{esc}{baixo}"),
            (b"\x1b[1;5C\x1b[D", "{direita}{esquerda}"),
            (b"\x1bOP\x1b[11~\x1b[[A\x1b[1;2P", "{f1}{f1}{f1}{f1}"),
            (b"\x1b[3~\x1b[15;2~\x1b[[D\x1bOS\x1b[H\x1b[3$\x17.", "."),
            (b"\x1b[P\x1b[2P\x1b[4h\x1b[M\x1b[2K.", "."), // Delete e Insert, no st
            (b"\x1b[\x1b[A\x1b[", "{esc}[{cima}{esc}["),
            (b"\t\x7f\x08\n[A", "{tab}{apagar}{apagar}{enter}[A"),
            ("\x1bç龍🐉".as_bytes(), "{esc}ç龍🐉"),
            (b"\xe7a\xffb\xc3", "ab"),
            (b"a\x1b[1;", "a"),
        ];
        for (bytes, roteiro) in casos {
            let Roteiro(teclas) = roteiro.parse().unwrap();
            let esperadas: Vec<_> = teclas.into_iter().map(Entrada::Tecla).collect();
            for tamanho in 1..=bytes.len() {
                let mut fila = Fila::default();
                let mut lidas = Vec::new();
                for pedaco in bytes.chunks(tamanho) {
                    fila.bytes.extend(pedaco);
                    lidas.extend(fila.decifrar(false));
                }
                lidas.extend(fila.decifrar(true));
                assert_eq!(lidas, esperadas, "{roteiro}, de {tamanho} em {tamanho}");
            }
        }
    }

    #[test]
    fn o_resto_atrasado_de_uma_sequencia_nao_vira_outras_teclas() {
        // Cada `_` é um prazo que vence.
        let casos = [
            ("\x1b_", "{esc}"),
            ("\x1b_[D", "{esc}{esquerda}"),
            ("\x1b__[1;5Dd", "{esc}{esquerda}d"),
            ("\x1b_OP", "{esc}{f1}"),
            ("\x1b_[3~\x1bx", "{esc}{esc}x"),
            ("\x1b_\x1b_\x1b[A", "{esc}{esc}{cima}"),
            ("\x1b_d[D", "{esc}d[D"),
            ("\x1b__[_[]", "{esc}[[]"),
        ];
        for (bytes, roteiro) in casos {
            let mut fila = Fila::default();
            let mut lidas = Vec::new();
            for byte in bytes.bytes() {
                match byte {
                    b'_' => assert!(fila.prazo().is_some(), "{bytes:?}"),
                    _ => fila.bytes.push(byte),
                }
                lidas.extend(fila.decifrar(byte == b'_'));
            }
            let Roteiro(teclas) = roteiro.parse().unwrap();
            assert_eq!(lidas, Vec::from_iter(teclas.into_iter().map(Entrada::Tecla)), "{bytes:?}");
        }
        assert!(Fila { bytes: vec![ESC], silencios: 2 }.prazo().is_none());
    }

    #[test]
    fn nenhum_lixo_engole_o_ctrl_c() {
        let mut sorte = Sorte::new(1);
        let lixo = b"\x1b\x1b[[O1;~Aa\xc3\xe9\xf0\x9f";
        for _ in 0..2000 {
            let sorteado = |_| lixo[sorte.entre(0, lixo.len() as i32 - 1) as usize];
            let bytes = (0..8).map(sorteado).chain([0x03]).collect();
            assert_eq!(Fila { bytes, silencios: 0 }.decifrar(false).last(), Some(&Entrada::Fim));
        }
    }
}
