//! De um quadro ao seguinte, mandando ao terminal só as casas que mudaram.

use std::io::{self, Write};

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::{Attribute, Color, SetAttribute, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType};

use crate::{Celula, Cor, Estilo, Pos, TelaAscii};

/// Escreve em `saida` o que transforma o quadro `antes` no quadro `depois`. Sem quadro anterior, ou
/// com um de outro tamanho, limpa o terminal e desenha tudo.
pub fn escrever_diferenca(
    antes: Option<&TelaAscii>,
    depois: &TelaAscii,
    com_cor: bool,
    saida: &mut impl Write,
) -> io::Result<()> {
    let em_branco;
    let antes = match antes {
        Some(antes) if antes.tamanho() == depois.tamanho() => antes,
        _ => {
            queue!(saida, Clear(ClearType::All))?;
            em_branco = TelaAscii::new(depois.tamanho());
            &em_branco
        }
    };
    let mut pincel = Pincel { saida, cursor: None, estilo: Estilo::default() };
    for (y, (velha, nova)) in (0..).zip(antes.linhas().zip(depois.linhas())) {
        for (x, (velha, nova)) in (0..).zip(velha.iter().zip(nova)) {
            if velha != nova {
                let cor = if com_cor { nova.estilo.cor } else { Cor::Padrao };
                pincel.pintar(Pos::new(x, y), nova, Estilo { cor, ..nova.estilo })?;
            }
        }
    }
    pincel.usar(Estilo::default())
}

/// Lembra onde o cursor está e que estilo vale, para não repetir comandos.
struct Pincel<'a, W> {
    saida: &'a mut W,
    cursor: Option<Pos>,
    estilo: Estilo,
}

impl<W: Write> Pincel<'_, W> {
    fn pintar(&mut self, pos: Pos, celula: &Celula, estilo: Estilo) -> io::Result<()> {
        let Some(glifo) = celula.glifo else { return Ok(()) };
        match self.cursor {
            Some(cursor) if cursor == pos => {}
            Some(cursor) if cursor.y == pos.y => {
                queue!(self.saida, MoveRight((pos.x - cursor.x) as u16))?
            }
            _ => queue!(self.saida, MoveTo(pos.x as u16, pos.y as u16))?,
        }
        // Um espaço sem fundo é igual em qualquer cor.
        if glifo != ' ' || estilo.invertido || self.estilo.invertido {
            self.usar(estilo)?;
        }
        // Os terminais discordam sobre os caracteres largos e os acentos soltos: depois de um, o
        // cursor é reposicionado.
        let simples = crate::texto::colunas(glifo) == 1 && !celula.tem_marcas();
        self.cursor = if simples { Some(Pos::new(pos.x + 1, pos.y)) } else { None };
        write!(self.saida, "{celula}")
    }

    fn usar(&mut self, estilo: Estilo) -> io::Result<()> {
        let perde_algo = (self.estilo.negrito && !estilo.negrito)
            || (self.estilo.invertido && !estilo.invertido)
            || (self.estilo.cor != Cor::Padrao && estilo.cor == Cor::Padrao);
        if perde_algo {
            queue!(self.saida, SetAttribute(Attribute::Reset))?;
            self.estilo = Estilo::default();
        }
        if estilo.negrito && !self.estilo.negrito {
            queue!(self.saida, SetAttribute(Attribute::Bold))?;
        }
        if estilo.invertido && !self.estilo.invertido {
            queue!(self.saida, SetAttribute(Attribute::Reverse))?;
        }
        if estilo.cor != self.estilo.cor
            && let Some(numero) = estilo.cor.na_paleta()
        {
            queue!(self.saida, SetForegroundColor(Color::AnsiValue(numero)))?;
        }
        self.estilo = estilo;
        Ok(())
    }
}
