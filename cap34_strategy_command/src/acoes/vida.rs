//! Ações sobre a própria vida: curar, proteger e morrer.

use crate::{Acao, Id, Mundo};

/// Recupera vida, sem passar do máximo.
#[derive(Clone, Debug)]
pub struct AcaoCurar {
    quem: Id,
    pedido: i32,
    curado: i32,
}

impl AcaoCurar {
    /// `quem` recupera até `pontos` de vida.
    pub fn new(quem: Id, pontos: i32) -> Self {
        Self { quem, pedido: pontos, curado: 0 }
    }
}

impl Acao for AcaoCurar {
    fn executar(&mut self, mundo: &mut Mundo) {
        self.curado = mundo.curar(self.quem, self.pedido);
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        mundo[self.quem].hp -= std::mem::take(&mut self.curado);
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} recupera {} HP", mundo.nome(self.quem), self.curado)
    }
}

/// Ergue ou baixa o [escudo](crate::Ficha::escudo).
#[derive(Clone, Debug)]
pub struct AcaoProteger {
    quem: Id,
    erguer: bool,
    estava_erguido: Option<bool>,
}

impl AcaoProteger {
    /// O escudo de `quem` fica erguido (`true`) ou baixado, até outra ação dizer o contrário.
    pub fn new(quem: Id, erguer: bool) -> Self {
        Self { quem, erguer, estava_erguido: None }
    }
}

impl Acao for AcaoProteger {
    fn executar(&mut self, mundo: &mut Mundo) {
        self.estava_erguido = Some(std::mem::replace(&mut mundo[self.quem].escudo, self.erguer));
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if let Some(erguido) = self.estava_erguido.take() {
            mundo[self.quem].escudo = erguido;
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let verbo = if self.erguer { "ergue" } else { "baixa" };
        format!("{} {verbo} o escudo", mundo.nome(self.quem))
    }
}

/// Morre, com escudo ou sem.
#[derive(Clone, Debug)]
pub struct AcaoMorrer {
    quem: Id,
    perdido: i32,
}

impl AcaoMorrer {
    /// A vida de `quem` vai a zero.
    pub fn new(quem: Id) -> Self {
        Self { quem, perdido: 0 }
    }
}

impl Acao for AcaoMorrer {
    fn executar(&mut self, mundo: &mut Mundo) {
        self.perdido = mundo.matar(self.quem, self.quem);
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        mundo[self.quem].hp += std::mem::take(&mut self.perdido);
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} morre", mundo.nome(self.quem))
    }
}
