//! Trazer mais alguém ao mundo.

use crate::{Acao, Evento, Id, Inimigo, Mundo};

/// Põe um inimigo na casa que a ficha dele indica. Se ela não está livre, não faz nada.
#[derive(Clone, Debug)]
pub struct AcaoInvocar {
    autor: Id,
    lacaio: Inimigo,
    invocado: Option<Id>,
}

impl AcaoInvocar {
    /// `autor` chama `lacaio`.
    pub fn new(autor: Id, lacaio: Inimigo) -> Self {
        Self { autor, lacaio, invocado: None }
    }
}

impl Acao for AcaoInvocar {
    fn executar(&mut self, mundo: &mut Mundo) {
        self.invocado = mundo.adicionar(self.lacaio.clone());
        if let Some(lacaio) = self.invocado {
            mundo.anunciar(Evento::Invocacao { autor: self.autor, lacaio });
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if self.invocado.take().is_some() {
            mundo.retirar_ultimo();
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let verbo = if self.invocado.is_some() { "invoca" } else { "tenta invocar" };
        format!("{} {verbo} {}", mundo.nome(self.autor), self.lacaio.ficha.nome)
    }
}
