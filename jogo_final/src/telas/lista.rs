//! Uma lista em que se escolhe com as setas e Enter, ou pelo número.

use cap12_mapa::terminal::{Atalho, Tecla};
use cap12_mapa::{Cor, Direcao, Pos, TelaAscii};

#[derive(Clone, Copy, Debug, Default)]
pub struct Lista {
    pub cursor: usize,
}

impl Lista {
    /// Move o cursor, ou devolve o índice escolhido.
    pub fn tecla(&mut self, tecla: Tecla, total: usize) -> Option<usize> {
        let ultimo = total.checked_sub(1)?;
        self.cursor = self.cursor.min(ultimo);
        let numero = tecla
            .letra()
            .and_then(|letra| letra.to_digit(10))
            .map(|digito| (digito as usize + 9) % 10);
        match (tecla.atalho(), numero) {
            (Some(Atalho::Mover(Direcao::Norte)), _) => {
                self.cursor = (self.cursor + ultimo) % total
            }
            (Some(Atalho::Mover(Direcao::Sul)), _) => self.cursor = (self.cursor + 1) % total,
            (_, Some(indice)) if indice < total => {
                self.cursor = indice;
                return Some(indice);
            }
            _ if tecla == Tecla::Enter => return Some(self.cursor),
            _ => {}
        }
        None
    }

    /// Desenha as opções a partir de `canto`, rolando se não couberem na tela.
    pub fn desenhar(self, tela: &mut TelaAscii, canto: Pos, opcoes: &[(String, Cor)]) {
        let cursor = self.cursor.min(opcoes.len().saturating_sub(1));
        let ocultas =
            (cursor + 1).saturating_sub((tela.tamanho().altura - canto.y).max(1) as usize);
        for (y, (indice, (texto, cor))) in (canto.y..).zip(opcoes.iter().enumerate().skip(ocultas))
        {
            let (seta, estilo) =
                if indice == cursor { ('►', cor.negrito()) } else { (' ', (*cor).into()) };
            let numero = if indice < 10 { ((indice + 1) % 10).to_string() } else { " ".into() };
            let pos = tela.desenhar_string(
                Pos::new(canto.x, y),
                &format!("{seta} {numero} "),
                Cor::Amarelo.negrito(),
            );
            tela.desenhar_string(pos, texto, estilo);
        }
    }
}
