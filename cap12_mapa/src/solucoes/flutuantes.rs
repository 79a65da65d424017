//! Desafio 16.5: números flutuantes.
//!
//! Uma animação tem duas metades: `avancar` muda o estado e não desenha; `desenhar` mostra o
//! estado e não o muda. Assim a tela pode ser redesenhada à vontade sem acelerar a animação.

use crate::{Cor, Pos, TelaAscii};

/// Por quantos quadros um número é visto.
pub const DURACAO: i32 = 3;

/// O que o número conta.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tipo {
    /// Moedas pegas.
    Ouro,
    /// Vida ganha.
    Cura,
    /// Vida perdida.
    Dano,
}

/// Um número no ar. O nome é o do livro, com um "u" a menos.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias = "NumeroFlutuante")]
pub struct NumeroFlutante {
    /// Onde o texto começa agora.
    pub pos: Pos,
    /// A quantia, sem sinal.
    pub numero: i32,
    /// Quantos quadros já se passaram.
    pub frame: i32,
    /// O que ele conta.
    pub tipo: Tipo,
}

/// Os números que estão no ar.
#[derive(Clone, Debug)]
pub struct Flutuantes {
    numeros: Vec<NumeroFlutante>,
}

impl Flutuantes {
    /// Uma lista vazia.
    pub fn new() -> Self {
        Self { numeros: Vec::new() }
    }

    /// Solta um número na casa.
    pub fn adicionar(&mut self, pos: Pos, numero: i32, tipo: Tipo) {
        self.numeros.push(NumeroFlutante { pos, numero, frame: 0, tipo });
    }

    /// Os números no ar, do mais velho ao mais novo.
    pub fn ativos(&self) -> &[NumeroFlutante] {
        &self.numeros
    }

    /// Passa um quadro.
    pub fn avancar(&mut self) {
        for numero in &mut self.numeros {
            numero.frame += 1;
            numero.pos.y -= 1; // o y cresce para baixo
        }
        // Não se tira nada de um `Vec` no meio de um `for` sobre ele. O `retain` tira depois, e
        // mantém a ordem dos que ficam.
        self.numeros.retain(|numero| numero.frame < DURACAO);
    }

    /// Escreve os números por cima do que já está na tela.
    pub fn desenhar(&self, tela: &mut TelaAscii) {
        // O último a ser desenhado fica por cima, e a tela já corta o que passa da borda.
        for &NumeroFlutante { pos, numero, tipo, .. } in self.ativos() {
            let (texto, cor) = match tipo {
                Tipo::Ouro => (format!("+{numero}g"), Cor::Amarelo),
                Tipo::Cura => (format!("+{numero}"), Cor::Verde),
                Tipo::Dano => (format!("-{numero}"), Cor::Vermelho),
            };
            tela.desenhar_string(pos, &texto, cor.negrito());
        }
    }
}
