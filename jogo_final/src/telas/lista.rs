//! Uma lista em que se escolhe com as setas e Enter, pelo número ou com um toque.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Direcao, Pos, Retangulo, TelaAscii};

/// Um botão da tela vale por uma tecla, e não há no teclado uma que diga "aponte esta linha". Para
/// isso servem os caracteres de uso privado do Unicode, que começam aqui: um para cada linha.
const PRIMEIRO_TOQUE: u32 = 0xE000;

/// Escolher pode custar um item, ouro ou um turno. Por isso o primeiro toque numa linha só a aponta,
/// e é o segundo que a escolhe.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lista {
    pub cursor: usize,
    /// Se a última tecla foi um toque na linha apontada.
    tocada: bool,
    /// Num menu, escolher não custa nada, e um toque basta.
    eh_menu: bool,
}

impl Lista {
    pub fn new(cursor: usize) -> Self {
        Self { cursor, ..Self::default() }
    }

    pub fn de_menu(cursor: usize) -> Self {
        Self { eh_menu: true, ..Self::new(cursor) }
    }

    /// Move o cursor, ou devolve o índice escolhido.
    pub fn tecla(&mut self, tecla: Tecla, total: usize) -> Option<usize> {
        let ultimo = total.checked_sub(1)?;
        self.cursor = self.cursor.min(ultimo);
        self.tocada = false;
        if let Some(indice) = (0..total).find(|&indice| toque(indice) == Some(tecla)) {
            self.cursor = indice;
            self.tocada = true;
            return if self.eh_menu { Some(indice) } else { None };
        }
        if tecla.direcao() == Some(Direcao::Norte) {
            self.cursor = if self.cursor == 0 { ultimo } else { self.cursor - 1 };
        } else if tecla.direcao() == Some(Direcao::Sul) {
            self.cursor = if self.cursor == ultimo { 0 } else { self.cursor + 1 };
        } else if let Some(indice) = indice_do_digito(tecla)
            && indice < total
        {
            self.cursor = indice;
            return Some(indice);
        } else if tecla == Tecla::Enter {
            return Some(self.cursor);
        }
        None
    }

    /// Tocar nestas linhas da tela aponta a opção. Tocar de novo vale por Enter.
    pub fn botao(self, tela: &mut TelaAscii, indice: usize, y: i32, linhas: i32) {
        let confirma = self.tocada && indice == self.cursor;
        let tecla = if confirma { Some(Tecla::Enter) } else { toque(indice) };
        if let Some(tecla) = tecla {
            tela.botao(Retangulo::new(0, y, tela.tamanho().largura, linhas), tecla);
        }
    }

    /// Desenha as opções a partir de `canto`, rolando se não couberem na tela.
    pub fn desenhar(
        self,
        tela: &mut TelaAscii,
        canto: Pos,
        opcoes: impl ExactSizeIterator<Item = (String, Cor)>,
    ) {
        let cursor = self.cursor.min(opcoes.len().saturating_sub(1));
        let cabem = (tela.tamanho().altura - canto.y).max(1) as usize;
        let primeira = (cursor + 1).saturating_sub(cabem);
        for (indice, (texto, cor)) in opcoes.enumerate().skip(primeira).take(cabem) {
            let y = canto.y + (indice - primeira) as i32;
            self.botao(tela, indice, y, 1);
            let seta = if indice == cursor { '►' } else { ' ' };
            let estilo = if indice == cursor { cor.negrito() } else { cor.into() };
            let marca = format!("{seta} {} ", numero(indice).unwrap_or(' '));
            let pos = tela.desenhar_string(Pos::new(canto.x, y), &marca, Cor::Amarelo.negrito());
            tela.desenhar_string(pos, &texto, estilo);
        }
    }
}

/// A linha que um dígito escolhe, a contar de 0. Como no teclado, o 0 vem depois do 9.
fn indice_do_digito(tecla: Tecla) -> Option<usize> {
    let digito = tecla.letra()?.to_digit(10)? as usize;
    if digito == 0 { Some(9) } else { Some(digito - 1) }
}

/// A tecla que representa um toque nesta linha.
fn toque(indice: usize) -> Option<Tecla> {
    char::from_u32(PRIMEIRO_TOQUE + indice as u32).map(Tecla::Caractere)
}

fn numero(indice: usize) -> Option<char> {
    "1234567890".chars().nth(indice)
}
